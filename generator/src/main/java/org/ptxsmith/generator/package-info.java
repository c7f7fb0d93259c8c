/** The pipeline: read, check, select, emit, write. The command line and the Maven plugin are shells over it. */
@NullMarked
package org.ptxsmith.generator;

import org.jspecify.annotations.NullMarked;
