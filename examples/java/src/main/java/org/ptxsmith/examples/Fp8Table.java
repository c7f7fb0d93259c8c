package org.ptxsmith.examples;

import java.util.Arrays;
import java.util.Locale;
import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.runtime.B8;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceBuffer;
import org.ptxsmith.runtime.F16x2;
import org.ptxsmith.runtime.F32;
import org.ptxsmith.runtime.Global;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.Reg16;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U16;
import org.ptxsmith.runtime.U32;

/** What each of the 256 codes of the two fp8 formats stands for, and the codes that 256 floats round to. */
final class Fp8Table implements Example {
    private static final int CODES = 256;

    private static final Kernel KERNEL = Ptx.kernel("fp8Table", k -> {
        k.heading().threads(CODES);
        U32 row = k.getSregTidX();
        Ptr<Global> sample = k.pointerParam("samples").plus(row, Float.BYTES);
        Ptr<Global> decoded = k.pointerParam("decoded").plus(row, Float.BYTES);
        Ptr<Global> encoded = k.pointerParam("encoded").plus(row, 1);

        // The instructions convert pairs. Only the lower half of each is used here.
        U16 code = k.cvt().u16().u32(row);
        k.store(decoded, lower(k, k.cvt().rn().f16x2().e4m3x2(code.as(Type.E4M3X2))));
        k.store(decoded.plus(CODES * Float.BYTES), lower(k, k.cvt().rn().f16x2().e5m2x2(code.as(Type.E5M2X2))));

        F32 value = k.ld().f32(sample);
        k.store(encoded, lowerByte(k, k.cvt().rn().satfinite().e4m3x2().f32(k.f32(0), value)));
        k.store(
                encoded.plus(CODES),
                lowerByte(k, k.cvt().rn().satfinite().e5m2x2().f32(k.f32(0), value)));
    });

    private static F32 lower(Ptx k, F16x2 pair) {
        return k.cvt().f32().f16(k.mov().unpack2().b32(pair).get(0).as(Type.F16));
    }

    private static B8 lowerByte(Ptx k, Reg16 pair) {
        return k.mov().unpack2().b16(pair).get(0);
    }

    /** The formats on the CPU, straight from their definitions. */
    private enum Format {
        E4M3(3, 7, 0x7e),
        E5M2(2, 15, 0x7b);

        private static final int SIGN = 0x80;

        private final int fractionBits;
        private final int bias;
        private final int largest;

        Format(int fractionBits, int bias, int largest) {
            this.fractionBits = fractionBits;
            this.bias = bias;
            this.largest = largest;
        }

        float decode(int code) {
            if (code >= SIGN) {
                return -decode(code - SIGN);
            }
            if (code > largest) {
                return this == E5M2 && code == largest + 1 ? Float.POSITIVE_INFINITY : Float.NaN;
            }
            int exponent = code >> fractionBits;
            int significand = code % (1 << fractionBits) + (exponent == 0 ? 0 : 1 << fractionBits);
            return Math.scalb((float) significand, Math.max(exponent, 1) - bias - fractionBits);
        }

        /** The nearest finite code, and of two the even one. */
        int encode(float value) {
            int code = 0;
            for (; code < largest; code++) {
                float middle = (decode(code) + decode(code + 1)) / 2;
                if (Math.abs(value) < middle || (Math.abs(value) == middle && code % 2 == 0)) {
                    break;
                }
            }
            return value < 0 ? SIGN + code : code;
        }
    }

    @Override
    public Kernel kernel() {
        return KERNEL;
    }

    @Override
    public String check(Device device) {
        // From below the least number of either format to above the greatest, with many that lie halfway.
        float[] samples = new float[CODES];
        for (int i = 0; i < CODES; i++) {
            samples[i] = Math.scalb((i % 2 == 0 ? 1 : -1) * (1 + i % 16 / 16f), i / 7 - 19);
        }
        try (DeviceBuffer input = device.copyOf(samples);
                DeviceBuffer decoded = device.allocate(2 * CODES * Float.BYTES);
                DeviceBuffer encoded = device.allocate(2 * CODES)) {
            device.launch(KERNEL, Grid.of(1, CODES), input, decoded, encoded);
            float[] values = decoded.toFloats();
            compare(Format.E4M3, samples, values, encoded.toBytes(), 0);
            compare(Format.E5M2, samples, values, encoded.toBytes(), CODES);
            return "all codes, and " + CODES + " roundings, of each format are as defined" + excerpt(values);
        }
    }

    private static void compare(Format format, float[] samples, float[] values, byte[] codes, int start) {
        float[] expected = new float[CODES];
        for (int i = 0; i < CODES; i++) {
            expected[i] = format.decode(i);
            Results.expect(
                    format + " of " + samples[i], format.encode(samples[i]), Byte.toUnsignedInt(codes[start + i]));
        }
        Results.expect(format.toString(), expected, Arrays.copyOfRange(values, start, start + CODES));
    }

    private static String excerpt(float[] values) {
        StringBuilder table = new StringBuilder("\n    code  e4m3          e5m2");
        for (int code : new int[] {0x01, 0x38, 0x3c, 0x7b, 0x7c, 0x7e, 0xc0}) {
            table.append(
                    String.format(Locale.ROOT, "\n    0x%02x  %-12s  %s", code, values[code], values[CODES + code]));
        }
        return table.toString();
    }
}
