# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 862b25a7f083f0ea
compilers: [cc65, oscar64]
counts: [4]
bytes: {}
runs:
- model: pal
  worst:
    cc65: {measured: '114', per_item: 28.5}
    oscar64: {measured: '64', per_item: 16.0}
  typical:
    cc65: {measured: '114', per_item: 28.5}
    oscar64: {measured: '64', per_item: 16.0}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    cc65: {measured: '114', per_item: 28.5}
    oscar64: {measured: '64', per_item: 16.0}
  typical:
    cc65: {measured: '114', per_item: 28.5}
    oscar64: {measured: '64', per_item: 16.0}
  spread: [100 100 100 100 100 100 100]
