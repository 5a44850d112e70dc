# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 1a8c8e11ba4f9f02
code: 12fa03366f4cca84
compilers: [cc65, oscar64]
counts: [6, 12, 18, 25]
bytes:
  code: {measured: 387 675 963 1309, base: 105.5, per_item: 46.7, per_pair: 0.1}
  data: {measured: 54 54 54 54, base: 54.0}
  zero_page: {measured: 6 6 6 6, base: 6.0}
runs:
- model: pal
  options: {vertical: 0}
  worst:
    work: {measured: 2573 5145 7701 10934, base: 162.2, per_item: 396.8, per_pair: 2.8}
    cc65: {measured: 7 7 7 7, base: 7.0}
    oscar64: {measured: 8 8 8 8, base: 8.0}
  typical:
    cc65: {measured: 11 11 11 11, base: 11.0}
    oscar64: {measured: 9 9 9 9, base: 9.0}
  spread: [0 0 0 34 100 100 100, 0 0 0 33 100 100 100, 0 0 0 33 100 100 100, 0 0 0 33 100 100 100]
- model: ntsc
  options: {vertical: 0}
  worst:
    work: {measured: 2573 5145 7701 10934, base: 162.2, per_item: 396.8, per_pair: 2.8}
    cc65: {measured: 7 7 7 7, base: 7.0}
    oscar64: {measured: 8 8 8 8, base: 8.0}
  typical:
    cc65: {measured: 11 11 11 11, base: 11.0}
    oscar64: {measured: 9 9 9 9, base: 9.0}
  spread: [0 0 0 34 100 100 100, 0 0 0 33 100 100 100, 0 0 0 33 100 100 100, 0 0 0 33 100 100 100]
- model: pal
  options: {vertical: 1}
  worst:
    work: {measured: 3055 5919 8689 12562, base: 593.7, per_item: 399.7, per_pair: 6.5}
    cc65: {measured: 7 7 7 7, base: 7.0}
    oscar64: {measured: 8 8 8 8, base: 8.0}
  typical:
    cc65: {measured: 11 11 11 11, base: 11.0}
    oscar64: {measured: 9 9 9 9, base: 9.0}
  spread: [0 0 0 34 100 100 100, 0 0 0 33 100 100 100, 0 0 0 33 100 100 100, 0 0 0 33 100 100 100]
- model: ntsc
  options: {vertical: 1}
  worst:
    work: {measured: 3055 5919 8689 12562, base: 593.7, per_item: 399.7, per_pair: 6.5}
    cc65: {measured: 7 7 7 7, base: 7.0}
    oscar64: {measured: 8 8 8 8, base: 8.0}
  typical:
    cc65: {measured: 11 11 11 11, base: 11.0}
    oscar64: {measured: 9 9 9 9, base: 9.0}
  spread: [0 0 0 34 100 100 100, 0 0 0 33 100 100 100, 0 0 0 33 100 100 100, 0 0 0 33 100 100 100]
