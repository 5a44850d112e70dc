# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 93bc31e19b9dfd2d
code: e00440f3ec6676d1
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '32', base: 32}
  data: {measured: '1', base: 1}
runs:
- model: pal
  worst:
    work: {measured: '1662', base: 1662}
  typical:
    work: {measured: '1662', base: 1662}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: '603', base: 603}
  typical:
    work: {measured: '603', base: 603}
  spread: [100 100 100 100 100 100 100]
