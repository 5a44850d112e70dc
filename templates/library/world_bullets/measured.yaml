# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 415445110e6addf4
code: 403cd35cf2bdda32
compilers: [cc65, oscar64]
counts: [6, 10, 16]
bytes:
  code: {measured: 1037 1037 1037, base: 1037.0}
  data: {measured: 115 159 225, base: 49.0, per_item: 11.0}
  zero_page: {measured: 10 10 10, base: 10.0}
runs:
- model: pal
  worst:
    work: {measured: 2394 4065 6546, per_item: 398.0, per_pair: 1.5}
    cc65: {measured: 11 11 11, base: 11.0}
    oscar64: {measured: 14 14 14, base: 14.0}
  typical:
    work: {measured: 1525 2717 4477, per_item: 249.9, per_pair: 4.1}
    cc65: {measured: 11 11 11, base: 11.0}
    oscar64: {measured: 14 14 14, base: 14.0}
  spread: [54 64 64 68 95 99 100, 47 66 67 70 94 99 100, 37 65 69 72 96 99 100]
- model: ntsc
  worst:
    work: {measured: 2394 4065 6546, per_item: 398.0, per_pair: 1.5}
    cc65: {measured: 11 11 11, base: 11.0}
    oscar64: {measured: 14 14 14, base: 14.0}
  typical:
    work: {measured: 1525 2717 4477, per_item: 249.9, per_pair: 4.1}
    cc65: {measured: 11 11 11, base: 11.0}
    oscar64: {measured: 14 14 14, base: 14.0}
  spread: [54 64 64 68 95 99 100, 47 66 67 70 94 99 100, 37 65 69 72 96 99 100]
