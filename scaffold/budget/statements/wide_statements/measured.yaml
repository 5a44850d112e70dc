# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 0eedc21e456a2e15
code: e3b0c44298fc1c14
compilers: [cc65, oscar64]
counts: [10]
bytes: {}
runs:
- model: pal
  worst:
    cc65: {measured: '205', per_item: 20.5}
    oscar64: {measured: '173', per_item: 17.3}
  typical:
    cc65: {measured: '205', per_item: 20.5}
    oscar64: {measured: '173', per_item: 17.3}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    cc65: {measured: '205', per_item: 20.5}
    oscar64: {measured: '173', per_item: 17.3}
  typical:
    cc65: {measured: '205', per_item: 20.5}
    oscar64: {measured: '173', per_item: 17.3}
  spread: [100 100 100 100 100 100 100]
