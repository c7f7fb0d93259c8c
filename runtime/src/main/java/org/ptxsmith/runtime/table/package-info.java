/** The rule tables that the generated bindings carry, and their reader. Programs do not use this package. */
@NullMarked
package org.ptxsmith.runtime.table;

import org.jspecify.annotations.NullMarked;
