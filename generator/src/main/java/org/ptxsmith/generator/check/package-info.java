/** Finds the mistakes that show only when a spec's parts are put together. */
@NullMarked
package org.ptxsmith.generator.check;

import org.jspecify.annotations.NullMarked;
