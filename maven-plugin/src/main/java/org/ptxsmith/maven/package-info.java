/** The Maven plugin: a thin shell over the generator. */
@NullMarked
package org.ptxsmith.maven;

import org.jspecify.annotations.NullMarked;
