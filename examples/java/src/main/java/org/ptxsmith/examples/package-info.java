/** Kernels in Java, each with a check against the CPU. */
@NullMarked
package org.ptxsmith.examples;

import org.jspecify.annotations.NullMarked;
