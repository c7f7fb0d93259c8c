# Each PTX ISA version, with the first CUDA toolkit that writes it.
versions:
  1.0: {cuda: 1.0}
  1.1: {cuda: 1.1}
  1.2: {cuda: 2.0}
  1.3: {cuda: 2.1}
  1.4: {cuda: 2.2}
  1.5: {}
  2.0: {cuda: 3.0}
  2.1: {cuda: 3.1}
  2.2: {cuda: 3.2}
  2.3: {cuda: 4.0}
  3.0: {cuda: 4.1}
  3.1: {cuda: 5.0}
  3.2: {cuda: 5.5}
  4.0: {cuda: 6.0}
  4.1: {cuda: 6.5}
  4.2: {cuda: 7.0}
  4.3: {cuda: 7.5}
  5.0: {cuda: 8.0}
  6.0: {cuda: 9.0}
  6.1: {cuda: 9.1}
  6.2: {cuda: 9.2}
  6.3: {cuda: 10.0}
  6.4: {cuda: 10.1}
  6.5: {cuda: 10.2}
  7.0: {cuda: 11.0}
  7.1: {cuda: 11.1}
  7.2: {cuda: 11.2}
  7.3: {cuda: 11.3}
  7.4: {cuda: 11.4}
  7.5: {cuda: 11.5}
  7.6: {cuda: 11.6}
  7.7: {cuda: 11.7}
  7.8: {cuda: 11.8}
  8.0: {cuda: 12.0}
  8.1: {cuda: 12.1}
  8.2: {cuda: 12.2}
  8.3: {cuda: 12.3}
  8.4: {cuda: 12.4}
  8.5: {cuda: 12.5}
  8.6: {cuda: 12.7}
  8.7: {cuda: 12.8}
  8.8: {cuda: 12.9}
  9.0: {cuda: 13.0}
  9.1: {cuda: 13.1}
  9.2: {cuda: 13.2}
  9.3: {cuda: 13.3}
  9.4: {cuda: 13.4}

# Each target, with the ISA version that introduced it. A feature of an `f` target is also in the
# later `f` and `a` targets of its family.
targets:
  sm_10: {isa: 1.0}
  sm_11: {isa: 1.0}
  sm_12: {isa: 1.2}
  sm_13: {isa: 1.2}
  sm_20: {isa: 2.0}
  sm_30: {isa: 3.0}
  sm_32: {isa: 4.0}
  sm_35: {isa: 3.1}
  sm_37: {isa: 4.1}
  sm_50: {isa: 4.0}
  sm_52: {isa: 4.1}
  sm_53: {isa: 4.2}
  sm_60: {isa: 5.0}
  sm_61: {isa: 5.0}
  sm_62: {isa: 5.0}
  sm_70: {isa: 6.0}
  sm_72: {isa: 6.1}
  sm_75: {isa: 6.3}
  sm_80: {isa: 7.0}
  sm_86: {isa: 7.1}
  sm_87: {isa: 7.4}
  sm_88: {isa: 9.0}
  sm_89: {isa: 7.8}
  sm_90: {isa: 7.8}
  sm_90a: {isa: 8.0}
  sm_100: {isa: 8.6}
  sm_100a: {isa: 8.6, family: sm_10x}
  sm_100f: {isa: 8.8, family: sm_10x}
  sm_101: {isa: 8.6, renamed: sm_110}
  sm_101a: {isa: 8.6, family: sm_11x, renamed: sm_110a}
  sm_101f: {isa: 8.8, family: sm_11x, renamed: sm_110f}
  sm_103: {isa: 8.8}
  sm_103a: {isa: 8.8, family: sm_10x}
  sm_103f: {isa: 8.8, family: sm_10x}
  sm_107: {isa: 9.4}
  sm_107a: {isa: 9.4, family: sm_10x}
  sm_107f: {isa: 9.4, family: sm_10x}
  sm_110: {isa: 9.0}
  sm_110a: {isa: 9.0, family: sm_11x}
  sm_110f: {isa: 9.0, family: sm_11x}
  sm_120: {isa: 8.7}
  sm_120a: {isa: 8.7, family: sm_12x}
  sm_120f: {isa: 8.8, family: sm_12x}
  sm_121: {isa: 8.8}
  sm_121a: {isa: 8.8, family: sm_12x}
  sm_121f: {isa: 8.8, family: sm_12x}
