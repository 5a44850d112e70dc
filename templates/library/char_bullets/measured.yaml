# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 8a289a7dee2e4d39
code: 869fa2e98f7724b9
compilers: [cc65, oscar64]
counts: [2, 8, 16]
bytes:
  code: {measured: 294 384 504, base: 264.0, per_item: 15.0}
  data: {measured: 83 137 209, base: 65.0, per_item: 9.0}
  zero_page: {measured: 5 5 5, base: 5.0}
runs:
- model: pal
  worst:
    work: {measured: 617 2423 4831, base: 15.0, per_item: 301.0}
    cc65: {measured: 13 13 13, base: 13.0}
    oscar64: {measured: 15 15 37, base: 8.2, per_item: 1.6}
  typical:
    work: {measured: 617 2423 4748, base: 40.8, per_item: 294.8}
    cc65: {measured: 13 13 33, base: 6.8, per_item: 1.5}
    oscar64: {measured: 15 15 37, base: 8.2, per_item: 1.6}
  spread: [92 100 100 100 100 100 100, 94 98 100 100 100 100 100, 97 98 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: 617 2423 4831, base: 15.0, per_item: 301.0}
    cc65: {measured: 13 13 13, base: 13.0}
    oscar64: {measured: 15 15 37, base: 8.2, per_item: 1.6}
  typical:
    work: {measured: 617 2423 4748, base: 40.8, per_item: 294.8}
    cc65: {measured: 13 13 33, base: 6.8, per_item: 1.5}
    oscar64: {measured: 15 15 37, base: 8.2, per_item: 1.6}
  spread: [92 100 100 100 100 100 100, 94 98 100 100 100 100 100, 97 98 100 100 100 100 100]
