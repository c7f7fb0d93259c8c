/** Compares two ISA versions, two targets or two specs. */
@NullMarked
package org.ptxsmith.generator.diff;

import org.jspecify.annotations.NullMarked;
