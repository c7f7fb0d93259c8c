package example;

import org.ptxsmith.runtime.Global;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U64;
import ptxsmith.generated.Ptx;

/** Prints a kernel that uses the instruction and the form of src/main/ptx. */
public final class Inspect {
    private Inspect() {}

    public static void main(String[] arguments) {
        Kernel kernel = Ptx.kernel("inspect", k -> {
            U64 texture = k.param(Type.U64);
            Ptr<Global> layout = k.pointerParam();
            Ptr<Global> value = k.pointerParam();
            k.st().u32(layout, k.txqMemoryLayout().b32(texture));
            k.st().f64(value, k.rcp().rn().ftz().f64(k.ld().f64(value)));
        });
        System.out.println(kernel.ptx());
    }
}
