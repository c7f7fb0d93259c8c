/** What a new kind of {@link org.ptxsmith.runtime.Device} implements. Programs that only run kernels need none of it. */
@NullMarked
package org.ptxsmith.runtime.spi;

import org.jspecify.annotations.NullMarked;
