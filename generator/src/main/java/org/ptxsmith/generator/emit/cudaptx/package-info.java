/** Writes {@code cuda_ptx.cuh}, which offers the instructions under the names that cuda::ptx has for them. */
@NullMarked
package org.ptxsmith.generator.emit.cudaptx;

import org.jspecify.annotations.NullMarked;
