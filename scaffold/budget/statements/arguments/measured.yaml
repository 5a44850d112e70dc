# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 924ae3458ca32d5d
code: e3b0c44298fc1c14
compilers: [cc65, oscar64]
counts: [4]
bytes: {}
runs:
- model: pal
  worst:
    cc65: {measured: '154', per_item: 38.5}
    oscar64: {measured: '46', per_item: 11.5}
  typical:
    cc65: {measured: '154', per_item: 38.5}
    oscar64: {measured: '46', per_item: 11.5}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    cc65: {measured: '154', per_item: 38.5}
    oscar64: {measured: '46', per_item: 11.5}
  typical:
    cc65: {measured: '154', per_item: 38.5}
    oscar64: {measured: '46', per_item: 11.5}
  spread: [100 100 100 100 100 100 100]
