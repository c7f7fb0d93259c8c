/** Writes the Java bindings, and the generated classes of the runtime, with JavaPoet. */
@NullMarked
package org.ptxsmith.generator.emit.java;

import org.jspecify.annotations.NullMarked;
