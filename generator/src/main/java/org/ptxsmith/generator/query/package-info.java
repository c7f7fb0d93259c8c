/** Finds variants: by a spelling, or by the filters of the command line and the plugin. */
@NullMarked
package org.ptxsmith.generator.query;

import org.jspecify.annotations.NullMarked;
