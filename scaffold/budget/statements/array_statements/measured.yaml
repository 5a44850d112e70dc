# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: c904e713f7af6ccf
code: e3b0c44298fc1c14
compilers: [cc65, oscar64]
counts: [14]
bytes: {}
runs:
- model: pal
  worst:
    cc65: {measured: '535', per_item: 38.2}
    oscar64: {measured: '125', per_item: 8.9}
  typical:
    cc65: {measured: '535', per_item: 38.2}
    oscar64: {measured: '125', per_item: 8.9}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    cc65: {measured: '535', per_item: 38.2}
    oscar64: {measured: '125', per_item: 8.9}
  typical:
    cc65: {measured: '535', per_item: 38.2}
    oscar64: {measured: '125', per_item: 8.9}
  spread: [100 100 100 100 100 100 100]
