/** Holds a spec against NVIDIA's assembler. */
@NullMarked
package org.ptxsmith.generator.verify;

import org.jspecify.annotations.NullMarked;
