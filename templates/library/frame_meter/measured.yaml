# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 2cd3b79cc23ecfa7
code: d2a6cff50de22394
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '617', base: 617}
  data: {measured: '458', base: 458}
  zero_page: {measured: '2', base: 2}
runs:
- model: pal
  worst:
    work: {measured: '165', base: 165}
  typical:
    work: {measured: '165', base: 165}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: '165', base: 165}
  typical:
    work: {measured: '165', base: 165}
  spread: [100 100 100 100 100 100 100]
