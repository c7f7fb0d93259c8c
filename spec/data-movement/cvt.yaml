instruction: cvt
summary: Converts values to another type, with rounding and clamping.
manual: data-movement-and-conversion-instructions-cvt
effect: pure
simulated: true
slots:
  scaled: ["scaled::n1::ue8m0", "scaled::n2::ue8m0"]
operands:
  scale_factor:
    in: {by: scaled, "scaled::n1::ue8m0": ue8m0, else: ue8m0x2}
    note: A power of two for both values (n1) or for each (n2). It divides when narrowing and multiplies when widening.

forms:
  - syntax: cvt{.rnd}{.ftz}{.sat}{.relu}{.satfinite}{.pzo}.dtype.atype d, a
    summary: Converts one value.
    slots:
      rnd: [rni, rzi, rmi, rpi, rn, rz, rm, rp, rna]
      dtype: [u8, u16, u32, u64, s8, s16, s32, s64, bf16, f16, f32, f64, tf32]
      atype: [u8, u16, u32, u64, s8, s16, s32, s64, bf16, f16, f32, f64]
    operands:
      d: {out: $dtype, wider: true, note: The converted value.}
      a: {in: $atype, wider: true, note: The value to convert.}
    rules:
      # These pairs are the next form.
      - {when: {dtype: [u8, s8]}, require: {atype: {not: bf16}}}
      - {when: {atype: [u8, s8]}, require: {dtype: {not: bf16}}}

      # Rounding, to an integer type.
      - when: {dtype: [u8, u16, u32, u64, s8, s16, s32, s64], atype: [u8, u16, u32, u64, s8, s16, s32, s64]}
        require: {rnd: absent}
        why: a conversion between integers takes no rounding modifier
      - when: {dtype: [u8, u16, u32, u64, s8, s16, s32, s64], atype: [bf16, f16, f32, f64]}
        require: {rnd: [rni, rzi, rmi, rpi]}
        why: a conversion from floating point to an integer needs .rni, .rzi, .rmi or .rpi

      # Rounding, to a floating-point type.
      - when: {dtype: [bf16, f16, f32, f64], atype: [u8, u16, u32, u64, s8, s16, s32, s64]}
        require: {rnd: [rn, rz, rm, rp]}
        why: a conversion from an integer to floating point needs .rn, .rz, .rm or .rp
      - {when: {dtype: [bf16, f16], atype: [f32, f64]}, require: {rnd: [rn, rz, rm, rp]}}
      - {when: {dtype: bf16, atype: f16}, require: {rnd: [absent, rn, rz, rm, rp]}}
      - {when: {dtype: f16, atype: bf16}, require: {rnd: [absent, rn, rz, rm, rp]}}
      - {when: {dtype: f32, atype: f64}, require: {rnd: [rn, rz, rm, rp]}}
      - {when: {dtype: f32, atype: f16}, require: {rnd: absent}}
      - {when: {dtype: f32, atype: bf16}, require: {rnd: [absent, rn]}}
      - {when: {dtype: f64, atype: [f16, f32]}, require: {rnd: absent}}
      - {when: {dtype: f64, atype: bf16}, require: {rnd: [absent, rn, rz, rm, rp]}}
      - {when: {dtype: bf16, atype: bf16}, require: {rnd: [absent, rni, rzi, rmi, rpi]}}
      - {when: {dtype: f16, atype: f16}, require: {rnd: [absent, rni, rzi, rmi, rpi]}}
      - {when: {dtype: f32, atype: f32}, require: {rnd: [absent, rni, rzi, rmi, rpi]}}
      - {when: {dtype: f64, atype: f64}, require: {rnd: [absent, rni, rzi, rmi, rpi]}}
      - when: {dtype: tf32}
        require: {atype: f32, rnd: [rn, rz, rna], ftz: absent, sat: absent}
        why: .tf32 needs an .f32 source and .rn, .rz or .rna, without .ftz or .sat
      - {when: {rnd: rna}, require: {dtype: tf32}, why: .rna is only for a conversion to .tf32}

      - when: {ftz: present, dtype: {not: f32}}
        require: {atype: f32}
        why: .ftz needs .f32 as the source or the destination type

      # No .sat where the destination holds every value of the source.
      - {when: {dtype: u8, atype: u8}, require: {sat: absent}}
      - {when: {dtype: u16, atype: [u8, u16]}, require: {sat: absent}}
      - {when: {dtype: u32, atype: [u8, u16, u32]}, require: {sat: absent}}
      - {when: {dtype: u64, atype: [u8, u16, u32, u64]}, require: {sat: absent}}
      - {when: {dtype: s8, atype: s8}, require: {sat: absent}}
      - {when: {dtype: s16, atype: [u8, s8, s16]}, require: {sat: absent}}
      - {when: {dtype: s32, atype: [u8, u16, s8, s16, s32]}, require: {sat: absent}}
      - {when: {dtype: s64, atype: [u8, u16, u32, s8, s16, s32, s64]}, require: {sat: absent}}
      - {when: {dtype: bf16}, require: {sat: absent}}
      - {when: {atype: bf16}, require: {sat: absent}}

      - when: {relu: present}
        require: {dtype: [bf16, f16, tf32], atype: f32, rnd: [rn, rz], ftz: absent, sat: absent}
        why: .relu is for .f32 to .bf16, .f16 or .tf32, with .rn or .rz and without .ftz or .sat
      - when: {satfinite: present}
        require: {dtype: [bf16, f16, tf32], atype: f32, rnd: [rn, rz, rna], ftz: absent, sat: absent}
        why: .satfinite is for .f32 to .bf16, .f16 or .tf32, with .rn, .rz or .rna and without .ftz or .sat
      - when: {pzo: present}
        require: {dtype: [bf16, f16, tf32], atype: f32, rnd: [rn, rz], ftz: absent, sat: absent}
        why: .pzo is for .f32 to .bf16, .f16 or .tf32, with .rn or .rz and without .ftz or .sat

      - {when: {dtype: f64}, needs: {sm: 13}}
      - {when: {atype: f64}, needs: {sm: 13}}
      - {when: {ftz: present}, needs: {isa: 1.4}}
      - {when: {ftz: present, dtype: [u64, s64, f64]}, needs: {isa: 1.5}}
      - {when: {ftz: present, atype: [u8, s8]}, needs: {isa: 1.5}}
      - {when: {dtype: [bf16, tf32]}, needs: {isa: 7.0, sm: 80}}
      - {when: {dtype: bf16, atype: {not: f32}}, needs: {isa: 7.8, sm: 90}}
      - {when: {atype: bf16}, needs: {isa: 7.1, sm: 80}}
      - {when: {atype: bf16, dtype: {not: f32}}, needs: {isa: 7.8, sm: 90}}
      - {when: {atype: bf16, ftz: present}, needs: {isa: 7.8, sm: 90}}
      - {when: {dtype: tf32, rnd: [rn, rz]}, needs: {isa: 7.8, sm: 90}}
      - {when: {dtype: tf32, rnd: [rn, rz], satfinite: present}, needs: {isa: 8.6, sm: 100}}
      - {when: {relu: present}, needs: {isa: 7.0, sm: 80}}
      - {when: {satfinite: present}, needs: {isa: 8.1, sm: 70}}

  - syntax: cvt.rnd.dtype.atype d, a
    summary: Converts between an 8-bit integer and .bf16.
    slots:
      rnd: [rni, rzi, rmi, rpi, rn, rz, rm, rp]
      dtype: [u8, s8, bf16]
      atype: [u8, s8, bf16]
    operands:
      d: {out: $dtype, note: The converted value.}
      a: {in: $atype, note: The value to convert.}
    rules:
      - {when: {dtype: [u8, s8]}, require: {atype: bf16, rnd: [rni, rzi, rmi, rpi]}}
      - {when: {dtype: bf16}, require: {atype: [u8, s8], rnd: [rn, rz, rm, rp]}}
    needs: {isa: 7.8, sm: 90}

  - syntax: cvt.rnd{.satfinite}{.relu}{.pzo}{.scaled}.dtype.atype d, a, b{, scale_factor}
    simulated: {dtype: {not: [ue5m3x2, s2f6x2]}, scaled: absent}
    summary: Narrows two .f32 values and packs them.
    slots:
      rnd: [rn, rz, rp]
      dtype: [f16x2, bf16x2, e4m3x2, e5m2x2, e2m3x2, e3m2x2, e2m1x2, ue8m0x2, ue5m3x2, s2f6x2]
      atype: [f32]
    operands:
      d: {out: $dtype, note: The converted pair.}
      a: {in: $atype, note: The value for the upper half.}
      b: {in: $atype, note: The value for the lower half.}
    rules:
      - {when: {dtype: [f16x2, bf16x2]}, require: {rnd: [rn, rz], scaled: absent}}
      - {when: {dtype: [f16x2, bf16x2], satfinite: present}, needs: {isa: 8.1}}
    needs: {isa: 7.0, sm: 80}

  - syntax: cvt.rnd{.satfinite}{.relu}{.pzo}{.scaled}.dtype.atype d, a{, scale_factor}
    simulated: {dtype: {not: [ue5m3x2, s2f6x2]}, atype: {not: [ue5m3x2, s2f6x2]}, scaled: {not: "scaled::n1::ue8m0"}}
    summary: Converts a packed pair between a 16-bit format and a narrower one.
    slots:
      rnd: [rn, rz, rp]
      dtype: [f16x2, bf16x2, e4m3x2, e5m2x2, e2m3x2, e3m2x2, e2m1x2, ue8m0x2, ue5m3x2, s2f6x2]
      atype: [f16x2, bf16x2, e4m3x2, e5m2x2, e2m3x2, e3m2x2, e2m1x2, ue8m0x2, ue5m3x2, s2f6x2]
    operands:
      d: {out: $dtype, note: "The converted pair, in the order of a."}
      a: {in: $atype, note: The pair to convert.}
    rules:
      # Narrowing. The rules that it shares with the form above are at the end of the file.
      - {when: {dtype: [e4m3x2, e5m2x2, e2m3x2, e3m2x2, e2m1x2, ue5m3x2]}, require: {atype: [f16x2, bf16x2]}}
      - {when: {dtype: [ue8m0x2, s2f6x2]}, require: {atype: bf16x2}}
      - when: {dtype: [e4m3x2, e5m2x2], atype: bf16x2}
        needs: {isa: 9.1, targets: [sm_100f, sm_110f, sm_120f]}
      - when: {dtype: [e2m3x2, e3m2x2, e2m1x2]}
        needs: {isa: 9.1, targets: [sm_100f, sm_110f, sm_120f]}

      # Widening.
      - when: {dtype: f16x2}
        require:
          atype: [e4m3x2, e5m2x2, e2m3x2, e3m2x2, e2m1x2, ue5m3x2]
          rnd: rn
          satfinite: absent
          pzo: absent
          scaled: absent
      - when: {dtype: bf16x2}
        require:
          atype: [e4m3x2, e5m2x2, e2m3x2, e3m2x2, e2m1x2, ue8m0x2, ue5m3x2, s2f6x2]
          rnd: rn
          pzo: absent
          scaled: [absent, "scaled::n2::ue8m0"]
      - {when: {atype: ue8m0x2}, require: {satfinite: absent, relu: absent, scaled: absent}}
      - {when: {atype: ue5m3x2}, require: {relu: absent}}
      - when: {atype: [e4m3x2, e5m2x2]}
        needs: [{isa: 7.8, sm: 90}, {isa: 8.1, sm: 89}]
      - when: {atype: [e2m3x2, e3m2x2, e2m1x2, ue8m0x2]}
        needs: {isa: 8.6, targets: [sm_100f, sm_110f, sm_120f]}
      - when: {dtype: bf16x2, atype: [e4m3x2, e5m2x2, e2m3x2, e3m2x2, e2m1x2]}
        needs: {isa: 9.2, targets: [sm_100f, sm_110f, sm_120f]}
      - when: {atype: s2f6x2}
        needs: {isa: 9.1, targets: [sm_100a, sm_103a, sm_107a, sm_110a, sm_120a, sm_121a]}
      - when: {atype: ue5m3x2}
        needs: {isa: 9.4, targets: [sm_107f]}

  - syntax: cvt.rs{.relu}{.satfinite}.dtype.atype d, a, b, rbits
    simulated: false
    summary: Narrows two .f32 values with stochastic rounding and packs them.
    slots:
      dtype: [f16x2, bf16x2]
      atype: [f32]
    operands:
      d: {out: $dtype, note: The converted pair.}
      a: {in: $atype, note: The value for the upper half.}
      b: {in: $atype, note: The value for the lower half.}
      rbits:
        in: b32
        note: Random bits, the upper half for a and the lower for b. With .f16x2 the top 3 bits of each half must be 0.
    needs: {isa: 8.7, targets: [sm_100a, sm_103a, sm_107a]}

  - syntax: cvt.rs{.relu}.satfinite.dtype.atype d, a, rbits
    simulated: false
    summary: Narrows four .f32 values with stochastic rounding and packs them.
    slots:
      dtype: [e4m3x4, e5m2x4, e2m3x4, e3m2x4, e2m1x4]
      atype: [f32]
    operands:
      d: {out: $dtype, note: The four converted values.}
      a: {in: $atype, count: 4, note: The values to convert; the first goes to the top of d.}
      rbits: {in: b32, note: "Random bits, added to the bits that are cut off; a carry rounds away from zero."}
    needs: {isa: 8.7, targets: [sm_100a, sm_103a, sm_107a]}

rules:
  - {together: [scaled, scale_factor]}
  - {when: {pzo: present}, needs: {isa: 9.4, targets: [sm_107f]}}
  - {when: {scaled: "scaled::n1::ue8m0"}, needs: {isa: 9.4, targets: [sm_107f]}}

  # Narrowing to a pair, from two .f32 values or from a 16-bit pair.
  - when: {dtype: [e4m3x2, e5m2x2, e2m3x2, e3m2x2, e2m1x2]}
    require: {rnd: [rn, rz], satfinite: present, scaled: [absent, "scaled::n1::ue8m0"]}
  - when: {dtype: ue8m0x2}
    require: {rnd: [rz, rp], relu: absent, pzo: absent, scaled: absent}
  - when: {dtype: ue5m3x2}
    require: {relu: absent, pzo: absent, scaled: [absent, "scaled::n1::ue8m0"]}
  - when: {dtype: ue5m3x2, scaled: present}
    require: {rnd: [rn, rz]}
  - when: {dtype: s2f6x2}
    require: {rnd: [rn, rz], satfinite: present, pzo: absent, scaled: [absent, "scaled::n2::ue8m0"]}

  - when: {dtype: [e4m3x2, e5m2x2]}
    needs: [{isa: 7.8, sm: 90}, {isa: 8.1, sm: 89}]
  - when: {dtype: [e2m3x2, e3m2x2, e2m1x2, ue8m0x2]}
    needs: {isa: 8.6, targets: [sm_100f, sm_110f, sm_120f]}
  - when: {dtype: s2f6x2}
    needs: {isa: 9.1, targets: [sm_100a, sm_103a, sm_107a, sm_110a, sm_120a, sm_121a]}
  - when: {dtype: ue5m3x2}
    needs: {isa: 9.4, targets: [sm_107f]}
  - when: {dtype: [e4m3x2, e5m2x2, e2m3x2, e3m2x2, e2m1x2, s2f6x2], rnd: rz}
    needs: {isa: 9.4, targets: [sm_107f]}
