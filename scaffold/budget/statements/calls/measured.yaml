# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: b760fd997da4f781
code: e3b0c44298fc1c14
compilers: [cc65, oscar64]
counts: [4]
bytes: {}
runs:
- model: pal
  worst:
    cc65: {measured: '39', per_item: 9.8}
    oscar64: {measured: '36', per_item: 9.0}
  typical:
    cc65: {measured: '39', per_item: 9.8}
    oscar64: {measured: '36', per_item: 9.0}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    cc65: {measured: '39', per_item: 9.8}
    oscar64: {measured: '36', per_item: 9.0}
  typical:
    cc65: {measured: '39', per_item: 9.8}
    oscar64: {measured: '36', per_item: 9.0}
  spread: [100 100 100 100 100 100 100]
