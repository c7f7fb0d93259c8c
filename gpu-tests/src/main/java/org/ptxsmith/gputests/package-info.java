/** The tests that need a GPU, as a plain program, so that they can be packed for a machine without Java. */
@NullMarked
package org.ptxsmith.gputests;

import org.jspecify.annotations.NullMarked;
