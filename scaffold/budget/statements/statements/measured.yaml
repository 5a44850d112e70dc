# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: f9a94223b835fd1b
compilers: [cc65, oscar64]
counts: [20]
bytes: {}
runs:
- model: pal
  worst:
    cc65: {measured: '571', per_item: 28.6}
    oscar64: {measured: '173', per_item: 8.7}
  typical:
    cc65: {measured: '571', per_item: 28.6}
    oscar64: {measured: '173', per_item: 8.7}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    cc65: {measured: '571', per_item: 28.6}
    oscar64: {measured: '173', per_item: 8.7}
  typical:
    cc65: {measured: '571', per_item: 28.6}
    oscar64: {measured: '173', per_item: 8.7}
  spread: [100 100 100 100 100 100 100]
