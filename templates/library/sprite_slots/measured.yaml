# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 16c7f958babf0bf8
code: 407b10664190c51b
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '11', base: 11}
  data: {measured: '161', base: 161}
runs:
- model: pal
  worst:
    work: {measured: '329', base: 329}
  typical:
    work: {measured: '329', base: 329}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: '329', base: 329}
  typical:
    work: {measured: '329', base: 329}
  spread: [100 100 100 100 100 100 100]
