# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 65ed4243decf10b3
compilers: [cc65, oscar64]
counts: [4, 12, 24]
bytes:
  code: {measured: 498 690 978, base: 402.0, per_item: 24.0}
  data: {measured: 628 644 668, base: 620.0, per_item: 2.0}
  zero_page: {measured: 9 9 9, base: 9.0}
runs:
- model: pal
  worst:
    work: {measured: 535 720 1178, base: 478.6, per_item: 11.8, per_pair: 1.5}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 3 3 3, base: 3.0}
  typical:
    work: {measured: 198 384 800, base: 132.4, per_item: 14.7, per_pair: 1.1}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 3 3 3, base: 3.0}
  spread: [35 35 37 52 96 100 100, 41 48 79 89 97 100 100, 50 67 72 81 90 98 100]
- model: ntsc
  worst:
    work: {measured: 535 720 1178, base: 478.6, per_item: 11.8, per_pair: 1.5}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 3 3 3, base: 3.0}
  typical:
    work: {measured: 198 384 800, base: 132.4, per_item: 14.7, per_pair: 1.1}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 3 3 3, base: 3.0}
  spread: [35 35 37 52 96 100 100, 41 48 79 89 97 100 100, 50 67 72 81 90 98 100]
