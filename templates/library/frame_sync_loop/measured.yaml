# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 672c88f5387872d1
code: d90be15d9291bd71
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '138', base: 138}
  data: {measured: '34', base: 34}
  zero_page: {measured: '2', base: 2}
runs:
- model: pal
  worst:
    work: {measured: '24', base: 24}
    tick: {measured: '125', base: 125}
  typical:
    work: {measured: '24', base: 24}
    tick: {measured: '125', base: 125}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: '24', base: 24}
    tick: {measured: '125', base: 125}
  typical:
    work: {measured: '24', base: 24}
    tick: {measured: '125', base: 125}
  spread: [100 100 100 100 100 100 100]
