/** Writes the C++ headers, in the composed style and the flat one. */
@NullMarked
package org.ptxsmith.generator.emit.cpp;

import org.jspecify.annotations.NullMarked;
