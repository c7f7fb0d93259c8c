/** Reads YAML files into the model, and reports each mistake with its place. */
@NullMarked
package org.ptxsmith.generator.spec;

import org.jspecify.annotations.NullMarked;
