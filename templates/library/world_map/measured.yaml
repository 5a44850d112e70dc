# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 27b005c20967e079
code: 5c6a9c8ff032492e
compilers: [cc65, oscar64]
counts: [0, 1, 4, 8]
bytes:
  code: {measured: 334 334 334 334, base: 334.0}
  data: {measured: 5295 5295 5295 5295, base: 5295.0}
  zero_page: {measured: 2 2 2 2, base: 2.0}
runs:
- model: pal
  worst:
    work: {measured: 0 127 508 1016, per_item: 127.0}
    cc65: {measured: 13 81 285 557, base: 13.0, per_item: 68.0}
    oscar64: {measured: 0 55 259 515, per_item: 64.3}
  typical:
    work: {measured: 0 127 508 1016, per_item: 127.0}
    cc65: {measured: 13 81 285 557, base: 13.0, per_item: 68.0}
    oscar64: {measured: 0 55 259 515, per_item: 64.3}
  spread: [100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: 0 127 508 1016, per_item: 127.0}
    cc65: {measured: 13 81 285 557, base: 13.0, per_item: 68.0}
    oscar64: {measured: 0 55 259 515, per_item: 64.3}
  typical:
    work: {measured: 0 127 508 1016, per_item: 127.0}
    cc65: {measured: 13 81 285 557, base: 13.0, per_item: 68.0}
    oscar64: {measured: 0 55 259 515, per_item: 64.3}
  spread: [100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100]
