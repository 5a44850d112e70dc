# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 8d7f5fe4b84578c5
code: e3b0c44298fc1c14
compilers: [cc65, oscar64]
counts: [20]
bytes: {}
runs:
- model: pal
  worst:
    cc65: {measured: '158', per_item: 7.9}
    oscar64: {measured: '165', per_item: 8.2}
  typical:
    cc65: {measured: '158', per_item: 7.9}
    oscar64: {measured: '165', per_item: 8.2}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    cc65: {measured: '158', per_item: 7.9}
    oscar64: {measured: '165', per_item: 8.2}
  typical:
    cc65: {measured: '158', per_item: 7.9}
    oscar64: {measured: '165', per_item: 8.2}
  spread: [100 100 100 100 100 100 100]
