/** The command line. */
@NullMarked
package org.ptxsmith.generator.cli;

import org.jspecify.annotations.NullMarked;
