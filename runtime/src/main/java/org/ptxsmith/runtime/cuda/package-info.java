/** The CUDA driver and NVRTC, behind {@code Device.gpu()} and {@code Nvrtc}. The downcalls are generated from the spec. */
@NullMarked
package org.ptxsmith.runtime.cuda;

import org.jspecify.annotations.NullMarked;
