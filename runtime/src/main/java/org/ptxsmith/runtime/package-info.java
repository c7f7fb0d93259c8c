/** Builds kernels from typed registers, and prints their PTX. The register types, state spaces and targets are generated. */
@NullMarked
package org.ptxsmith.runtime;

import org.jspecify.annotations.NullMarked;
