# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: b6175d74622778db
code: 803a2a8372ee8ed8
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '29', base: 29}
  data: {measured: '3', base: 3}
runs:
- model: pal
  worst:
    work: {measured: '44', base: 44}
  typical:
    work: {measured: '44', base: 44}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: '44', base: 44}
  typical:
    work: {measured: '44', base: 44}
  spread: [100 100 100 100 100 100 100]
