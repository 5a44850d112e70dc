# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 443c1dc592e3c395
code: 143b5cc6f749d930
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '11', base: 11}
  data: {measured: '163', base: 163}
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
