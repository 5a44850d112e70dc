# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 72a6048fa9af558c
code: 5eb0f97c53654a6f
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '545', base: 545}
  data: {measured: '34', base: 34}
runs:
- model: pal
  worst:
    work: {measured: '275', base: 275}
    cc65: {measured: '522', base: 522}
    oscar64: {measured: '149', base: 149}
  typical:
    work: {measured: '275', base: 275}
    cc65: {measured: '522', base: 522}
    oscar64: {measured: '149', base: 149}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: '267', base: 267}
    cc65: {measured: '534', base: 534}
    oscar64: {measured: '149', base: 149}
  typical:
    work: {measured: '267', base: 267}
    cc65: {measured: '534', base: 534}
    oscar64: {measured: '149', base: 149}
  spread: [100 100 100 100 100 100 100]
