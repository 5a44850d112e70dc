# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: be5416af78b2a864
code: 20b22e2ddc4abfa1
compilers: [cc65, oscar64]
counts: [0, 1, 2, 4]
bytes:
  code: {measured: 343 343 343 343, base: 343.0}
  data: {measured: 5 5 5 5, base: 5.0}
  zero_page: {measured: 2 2 2 2, base: 2.0}
runs:
- model: pal
  worst:
    work: {measured: 0 636 1272 2544, per_item: 636.0}
    cc65: {measured: 13 68 123 233, base: 13.0, per_item: 55.0}
    oscar64: {measured: 0 43 106 208, per_item: 51.8}
  typical:
    work: {measured: 0 468 936 1872, per_item: 468.0}
    cc65: {measured: 13 68 123 233, base: 13.0, per_item: 55.0}
    oscar64: {measured: 0 43 106 208, per_item: 51.8}
  spread: [100 100 100 100 100 100 100, 62 72 76 85 93 100 100, 61 72 76 85 93 100 100, 61 72 76 84 93 100 100]
- model: ntsc
  worst:
    work: {measured: 0 636 1272 2544, per_item: 636.0}
    cc65: {measured: 13 68 123 233, base: 13.0, per_item: 55.0}
    oscar64: {measured: 0 43 106 208, per_item: 51.8}
  typical:
    work: {measured: 0 468 936 1872, per_item: 468.0}
    cc65: {measured: 13 68 123 233, base: 13.0, per_item: 55.0}
    oscar64: {measured: 0 43 106 208, per_item: 51.8}
  spread: [100 100 100 100 100 100 100, 62 72 76 85 93 100 100, 61 72 76 85 93 100 100, 61 72 76 84 93 100 100]
