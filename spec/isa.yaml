# Each PTX ISA version, with the first CUDA toolkit that writes it, and any that `also` do.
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
  3.0: {cuda: 4.1, also: [4.2]}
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
  8.5: {cuda: 12.5, also: [12.6]}
  8.6: {cuda: 12.7}
  8.7: {cuda: 12.8}
  8.8: {cuda: 12.9}
  9.0: {cuda: 13.0}
  9.1: {cuda: 13.1}
  9.2: {cuda: 13.2}
  9.3: {cuda: 13.3}
  9.4: {cuda: 13.4}

# Each target, with the ISA version that introduced it. A feature of an `f` target is also in the
# later `f` and `a` targets of its family. For the reference, the plain target of each number names its
# `architecture`, some of its `gpus`, and the first CUDA toolkit that `dropped` it.
targets:
  sm_10: {isa: 1.0, architecture: Tesla, gpus: [GeForce 8800 GTX], dropped: 7.0}
  sm_11: {isa: 1.0, architecture: Tesla, gpus: [GeForce 9800 GT], dropped: 7.0}
  sm_12: {isa: 1.2, architecture: Tesla, gpus: [GeForce GT 240], dropped: 7.0}
  sm_13: {isa: 1.2, architecture: Tesla, gpus: [GTX 280, Tesla C1060], dropped: 7.0}
  sm_20: {isa: 2.0, architecture: Fermi, gpus: [GTX 480, Tesla C2050], dropped: 9.0}
  sm_30: {isa: 3.0, architecture: Kepler, gpus: [GTX 680, K10], dropped: 11.0}
  sm_32: {isa: 4.0, architecture: Kepler, gpus: [Jetson TK1], dropped: 11.0}
  sm_35: {isa: 3.1, architecture: Kepler, gpus: [K20, K40, GTX 780], dropped: 12.0}
  sm_37: {isa: 4.1, architecture: Kepler, gpus: [K80], dropped: 12.0}
  sm_50: {isa: 4.0, architecture: Maxwell, gpus: [GTX 750 Ti], dropped: 13.0}
  sm_52: {isa: 4.1, architecture: Maxwell, gpus: [M40, GTX 980], dropped: 13.0}
  sm_53: {isa: 4.2, architecture: Maxwell, gpus: [Jetson Nano, Jetson TX1], dropped: 13.0}
  sm_60: {isa: 5.0, architecture: Pascal, gpus: [P100], dropped: 13.0}
  sm_61: {isa: 5.0, architecture: Pascal, gpus: [P4, P40, GTX 1060, GTX 1080], dropped: 13.0}
  sm_62: {isa: 5.0, architecture: Pascal, gpus: [Jetson TX2], dropped: 13.0}
  sm_70: {isa: 6.0, architecture: Volta, gpus: [V100, Titan V], dropped: 13.0}
  sm_72: {isa: 6.1, architecture: Volta, gpus: [Jetson Xavier], dropped: 13.0}
  sm_75: {isa: 6.3, architecture: Turing, gpus: [T4, GTX 1660, RTX 2060, RTX 2070, RTX 2080]}
  sm_80: {isa: 7.0, architecture: Ampere, gpus: [A100, A30]}
  sm_86: {isa: 7.1, architecture: Ampere, gpus: [A10, A40, RTX A6000, RTX 3060, RTX 3070, RTX 3080, RTX 3090]}
  sm_87: {isa: 7.4, architecture: Ampere, gpus: [Jetson Orin]}
  sm_88: {isa: 9.0, architecture: Ampere}
  sm_89: {isa: 7.8, architecture: Ada, gpus: [L4, L40, L40S, RTX 6000 Ada, RTX 4060, RTX 4070, RTX 4080, RTX 4090]}
  sm_90: {isa: 7.8, architecture: Hopper, gpus: [H100, H200, GH200, H20]}
  sm_90a: {isa: 8.0}
  sm_100: {isa: 8.6, architecture: Blackwell, gpus: [B200, GB200]}
  sm_100a: {isa: 8.6, family: sm_10x}
  sm_100f: {isa: 8.8, family: sm_10x}
  sm_101: {isa: 8.6, renamed: sm_110, architecture: Blackwell, gpus: [Jetson Thor]}
  sm_101a: {isa: 8.6, family: sm_11x, renamed: sm_110a}
  sm_101f: {isa: 8.8, family: sm_11x, renamed: sm_110f}
  sm_103: {isa: 8.8, architecture: Blackwell, gpus: [B300, GB300]}
  sm_103a: {isa: 8.8, family: sm_10x}
  sm_103f: {isa: 8.8, family: sm_10x}
  sm_107: {isa: 9.4}
  sm_107a: {isa: 9.4, family: sm_10x}
  sm_107f: {isa: 9.4, family: sm_10x}
  sm_110: {isa: 9.0, architecture: Blackwell, gpus: [Jetson Thor]}
  sm_110a: {isa: 9.0, family: sm_11x}
  sm_110f: {isa: 9.0, family: sm_11x}
  sm_120: {isa: 8.7, architecture: Blackwell, gpus: [RTX PRO 6000, RTX 5060, RTX 5070, RTX 5080, RTX 5090]}
  sm_120a: {isa: 8.7, family: sm_12x}
  sm_120f: {isa: 8.8, family: sm_12x}
  sm_121: {isa: 8.8, architecture: Blackwell, gpus: [GB10, DGX Spark]}
  sm_121a: {isa: 8.8, family: sm_12x}
  sm_121f: {isa: 8.8, family: sm_12x}
