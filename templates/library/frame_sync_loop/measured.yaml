# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: c72904fd8be17b9c
code: 634fe9a1997c1d73
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '137', base: 137}
  data: {measured: '24', base: 24}
  zero_page: {measured: '2', base: 2}
runs:
- model: pal
  worst:
    work: {measured: '24', base: 24}
    tick: {measured: '124', base: 124}
  typical:
    work: {measured: '24', base: 24}
    tick: {measured: '124', base: 124}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: '24', base: 24}
    tick: {measured: '124', base: 124}
  typical:
    work: {measured: '24', base: 24}
    tick: {measured: '124', base: 124}
  spread: [100 100 100 100 100 100 100]
