/** Writes the reference: an index, and a page for each instruction and special register. */
@NullMarked
package org.ptxsmith.generator.emit.site;

import org.jspecify.annotations.NullMarked;
