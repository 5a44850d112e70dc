# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: e2b733605715d55e
compilers: [cc65, oscar64]
counts: [4, 12, 22]
bytes:
  code: {measured: 785 785 785, base: 785.0}
  data: {measured: 1390 1390 1390, base: 1390.0}
  zero_page: {measured: 11 11 11, base: 11.0}
runs:
- model: pal
  worst:
    work: {measured: 1047 1926 2987, base: 622.4, per_item: 107.7}
  typical:
    work: {measured: 592 1400 2167, base: 283.6, per_item: 87.1}
  spread: [48 51 58 66 71 89 100, 68 72 76 79 86 100 100, 69 71 79 96 99 100 100]
- model: ntsc
  worst:
    work: {measured: 1047 1926 2987, base: 622.4, per_item: 107.7}
  typical:
    work: {measured: 592 1400 2167, base: 283.6, per_item: 87.1}
  spread: [48 51 58 66 71 89 100, 68 72 76 79 86 100 100, 69 71 79 96 99 100 100]
