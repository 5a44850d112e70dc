# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 0461b2af82228e1f
code: 84ddd88f64b12ac2
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '301', base: 301}
  data: {measured: '31', base: 31}
  zero_page: {measured: '2', base: 2}
runs:
- model: pal
  worst:
    work: {measured: '38', base: 38}
    cc65: {measured: '39', base: 39}
    oscar64: {measured: '3', base: 3}
  typical:
    work: {measured: '38', base: 38}
    cc65: {measured: '39', base: 39}
    oscar64: {measured: '3', base: 3}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: '38', base: 38}
    cc65: {measured: '39', base: 39}
    oscar64: {measured: '3', base: 3}
  typical:
    work: {measured: '38', base: 38}
    cc65: {measured: '39', base: 39}
    oscar64: {measured: '3', base: 3}
  spread: [100 100 100 100 100 100 100]
