# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 6e04b55402428a05
code: 9c2e9c4fe1af1a52
compilers: [cc65, oscar64]
counts: [1, 4, 12]
bytes:
  code: {measured: 60 60 60, base: 60.0}
  data: {measured: 133 133 133, base: 133.0}
runs:
- model: pal
  worst:
    work: {measured: 74 296 888, per_item: 74.0}
    cc65: {measured: 38 123 339, base: 12.0, per_item: 27.3}
    oscar64: {measured: 39 141 413, base: 5.0, per_item: 34.0}
  typical:
    work: {measured: 71 284 852, per_item: 71.0}
    cc65: {measured: 38 123 339, base: 12.0, per_item: 27.3}
    oscar64: {measured: 39 141 413, base: 5.0, per_item: 34.0}
  spread: [97 97 99 100 100 100 100, 97 97 99 100 100 100 100, 97 97 99 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: 74 296 888, per_item: 74.0}
    cc65: {measured: 38 123 339, base: 12.0, per_item: 27.3}
    oscar64: {measured: 39 141 413, base: 5.0, per_item: 34.0}
  typical:
    work: {measured: 71 284 852, per_item: 71.0}
    cc65: {measured: 38 123 339, base: 12.0, per_item: 27.3}
    oscar64: {measured: 39 141 413, base: 5.0, per_item: 34.0}
  spread: [97 97 99 100 100 100 100, 97 97 99 100 100 100 100, 97 97 99 100 100 100 100]
