# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 3b10bceae4275181
code: c17f56a223c03240
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '504', base: 504}
  data: {measured: '67', base: 67}
runs:
- model: pal
  worst:
    work: {measured: '2273', base: 2273}
  typical:
    work: {measured: '2273', base: 2273}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: '2273', base: 2273}
  typical:
    work: {measured: '2273', base: 2273}
  spread: [100 100 100 100 100 100 100]
