# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: e576eda0486211a2
code: 9265e2505e0e6fc7
compilers: [cc65, oscar64]
counts: [4, 12, 24]
bytes:
  code: {measured: 198 278 398, base: 158.0, per_item: 10.0}
  data: {measured: 579 579 579, base: 579.0}
  zero_page: {measured: 2 2 2, base: 2.0}
runs:
- model: pal
  worst:
    work: {measured: 146 322 587, base: 57.6, per_item: 22.1}
  typical:
    work: {measured: 94 218 379, base: 41.2, per_item: 14.2}
  spread: [29 57 64 64 95 100 100, 52 61 73 91 100 100 100, 64 65 76 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: 146 322 587, base: 57.6, per_item: 22.1}
  typical:
    work: {measured: 94 218 379, base: 41.2, per_item: 14.2}
  spread: [29 57 64 64 95 100 100, 52 61 73 91 100 100 100, 64 65 76 100 100 100 100]
