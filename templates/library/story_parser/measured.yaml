# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 9a7cf9b00b92fc11
code: 7a18d4c5e8776452
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '3051', base: 3051}
  data: {measured: '353', base: 353}
runs:
- model: pal
  worst:
    work: {measured: '30239', base: 30239}
    cc65: {measured: '26006', base: 26006}
    oscar64: {measured: '6212', base: 6212}
  typical:
    work: {measured: '30239', base: 30239}
    cc65: {measured: '26006', base: 26006}
    oscar64: {measured: '6212', base: 6212}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: '30163', base: 30163}
    cc65: {measured: '26120', base: 26120}
    oscar64: {measured: '6212', base: 6212}
  typical:
    work: {measured: '30163', base: 30163}
    cc65: {measured: '26120', base: 26120}
    oscar64: {measured: '6212', base: 6212}
  spread: [100 100 100 100 100 100 100]
