# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 0d75fdef13b7ca1b
compilers: [cc65, oscar64]
counts: [12]
bytes: {}
runs:
- model: pal
  worst:
    cc65: {measured: '537', per_item: 44.8}
    oscar64: {measured: '231', per_item: 19.2}
  typical:
    cc65: {measured: '537', per_item: 44.8}
    oscar64: {measured: '231', per_item: 19.2}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    cc65: {measured: '537', per_item: 44.8}
    oscar64: {measured: '231', per_item: 19.2}
  typical:
    cc65: {measured: '537', per_item: 44.8}
    oscar64: {measured: '231', per_item: 19.2}
  spread: [100 100 100 100 100 100 100]
