package org.ptxsmith.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.ptxsmith.runtime.Nvrtc;
import org.ptxsmith.runtime.Target;

/** For JMH: the PTX of a {@link LongKernel}, from the builder and from NVRTC. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class Kernels {
    static final int INSTRUCTIONS = 1_000;

    private final String source = LongKernel.cuda(INSTRUCTIONS);

    @Benchmark
    public String builder() {
        return LongKernel.ptx(INSTRUCTIONS);
    }

    @Benchmark
    public String builderTimes10() {
        return LongKernel.ptx(10 * INSTRUCTIONS);
    }

    @Benchmark
    public String builderTimes100() {
        return LongKernel.ptx(100 * INSTRUCTIONS);
    }

    @Benchmark
    public String nvrtc() {
        return Nvrtc.compileToPtx(source, Target.SM_90).ptx();
    }
}
