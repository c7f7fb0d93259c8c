/** Runs kernels on the CPU. Start at {@link org.ptxsmith.simulator.Simulator#device()}. */
@NullMarked
package org.ptxsmith.simulator;

import org.jspecify.annotations.NullMarked;
