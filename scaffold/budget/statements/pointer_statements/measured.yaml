# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: ba2bb4f0c616bb28
code: e3b0c44298fc1c14
compilers: [cc65, oscar64]
counts: [6]
bytes: {}
runs:
- model: pal
  worst:
    cc65: {measured: '309', per_item: 51.5}
    oscar64: {measured: '116', per_item: 19.3}
  typical:
    cc65: {measured: '309', per_item: 51.5}
    oscar64: {measured: '116', per_item: 19.3}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    cc65: {measured: '309', per_item: 51.5}
    oscar64: {measured: '116', per_item: 19.3}
  typical:
    cc65: {measured: '309', per_item: 51.5}
    oscar64: {measured: '116', per_item: 19.3}
  spread: [100 100 100 100 100 100 100]
