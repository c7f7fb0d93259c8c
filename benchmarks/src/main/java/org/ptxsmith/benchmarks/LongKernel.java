package org.ptxsmith.benchmarks;

import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.runtime.F32;
import org.ptxsmith.runtime.Global;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Pred;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.Target;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;

/** One kernel of any length, in Java and in CUDA C++. Each round has ten instructions, and uses the one before it. */
final class LongKernel {
    static final int ROUND = 10;

    private LongKernel() {}

    /** Prints the milliseconds that a JVM takes for its first kernel, which has so many instructions. */
    public static void main(String[] arguments) {
        int instructions = Integer.parseInt(arguments[0]);
        long start = System.nanoTime();
        String ptx = ptx(instructions);
        double millis = (System.nanoTime() - start) / 1e6;
        check(ptx, instructions);
        System.out.println(millis);
    }

    static String ptx(int instructions) {
        Kernel kernel = Ptx.kernel("rounds", k -> {
            Ptr<Global> data = k.pointerParam();
            U32 x = k.param(Type.U32);
            F32 y = k.param(Type.F32);
            for (int round = 0; round < instructions / ROUND; round++) {
                U32 loaded = k.ld().u32(data.plus(8 * round));
                U32 sum = k.add().u32(loaded, round);
                U32 product = k.mad().lo().u32(sum, x, loaded);
                U32 top = k.bfind().shiftamt().u32(product);
                U32 mixed = k.xor().b32(top, product);
                Pred less = k.setp().lt().u32(mixed, x);
                x = k.selp().u32(mixed, sum, less);
                y = k.fma().rn().f32(k.cvt().rn().f32().u32(x), y, y);
                k.st().f32(data.plus(8 * round + 4), y);
            }
        });
        return kernel.ptx(Target.SM_90);
    }

    /** With bare asm statements and no header, which is the least work for NVRTC. */
    static String cuda(int instructions) {
        StringBuilder source = new StringBuilder("""
                extern "C" __global__ void rounds(unsigned* data, unsigned x, float y) {
                  unsigned loaded, sum, product, top, mixed;
                  float converted;
                """);
        for (int round = 0; round < instructions / ROUND; round++) {
            source.append("""
                    asm volatile("ld.global.u32 %0, [%1+FROM];" : "=r"(loaded) : "l"(data) : "memory");
                    asm("add.u32 %0, %1, NUMBER;" : "=r"(sum) : "r"(loaded));
                    asm("mad.lo.u32 %0, %1, %2, %3;" : "=r"(product) : "r"(sum), "r"(x), "r"(loaded));
                    asm("bfind.shiftamt.u32 %0, %1;" : "=r"(top) : "r"(product));
                    asm("xor.b32 %0, %1, %2;" : "=r"(mixed) : "r"(top), "r"(product));
                    asm("{ .reg .pred less; setp.lt.u32 less, %1, %0; selp.u32 %0, %1, %2, less; }" : "+r"(x) : "r"(mixed), "r"(sum));
                    asm("cvt.rn.f32.u32 %0, %1;" : "=f"(converted) : "r"(x));
                    asm("fma.rn.f32 %0, %1, %0, %0;" : "+f"(y) : "f"(converted));
                    asm volatile("st.global.f32 [%0+TO], %1;" : : "l"(data), "f"(y) : "memory");
                    """.replace("FROM", Integer.toString(8 * round))
                    .replace("NUMBER", Integer.toString(round))
                    .replace("TO", Integer.toString(8 * round + 4)));
        }
        return source.append("}\n").toString();
    }

    /** Makes sure that neither side has left work out. */
    static void check(String ptx, int instructions) {
        for (String mnemonic : "ld.global.u32 add.u32 mad.lo bfind xor setp selp cvt.rn fma st.global".split(" ", -1)) {
            if (ptx.split(mnemonic, -1).length - 1 != instructions / ROUND) {
                throw new IllegalStateException("the PTX does not have one " + mnemonic + " in each round");
            }
        }
    }
}
