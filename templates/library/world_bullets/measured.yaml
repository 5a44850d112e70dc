# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: bec6208989205ef3
code: 7c93d46861bd34f0
compilers: [cc65, oscar64]
counts: [6, 10, 16]
bytes:
  code: {measured: 1044 1044 1044, base: 1044.0}
  data: {measured: 117 161 227, base: 51.0, per_item: 11.0}
  zero_page: {measured: 8 8 8, base: 8.0}
runs:
- model: pal
  worst:
    work: {measured: 2404 4079 6566, per_item: 399.7, per_pair: 1.5}
    cc65: {measured: 11 11 11, base: 11.0}
    oscar64: {measured: 14 14 14, base: 14.0}
  typical:
    work: {measured: 1531 2727 4493, per_item: 250.9, per_pair: 4.1}
    cc65: {measured: 11 11 11, base: 11.0}
    oscar64: {measured: 14 14 14, base: 14.0}
  spread: [54 64 64 68 95 99 100, 47 66 67 70 94 99 100, 37 65 69 72 96 99 100]
- model: ntsc
  worst:
    work: {measured: 2404 4079 6566, per_item: 399.7, per_pair: 1.5}
    cc65: {measured: 11 11 11, base: 11.0}
    oscar64: {measured: 14 14 14, base: 14.0}
  typical:
    work: {measured: 1531 2727 4493, per_item: 250.9, per_pair: 4.1}
    cc65: {measured: 11 11 11, base: 11.0}
    oscar64: {measured: 14 14 14, base: 14.0}
  spread: [54 64 64 68 95 99 100, 47 66 67 70 94 99 100, 37 65 69 72 96 99 100]
