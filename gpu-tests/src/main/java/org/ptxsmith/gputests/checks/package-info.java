/** Kernels that check themselves on any device, for the simulated forms that do more than turn registers into others. */
@NullMarked
package org.ptxsmith.gputests.checks;

import org.jspecify.annotations.NullMarked;
