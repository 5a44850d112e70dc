# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 92ad6c8bc46ac68c
code: 42a8fa6d5fd94187
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '248', base: 248}
  data: {measured: '93', base: 93}
runs:
- model: pal
  worst:
    work: {measured: '85', base: 85}
    oscar64: {measured: '10', base: 10}
  typical:
    work: {measured: '85', base: 85}
    oscar64: {measured: '10', base: 10}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: '85', base: 85}
    oscar64: {measured: '10', base: 10}
  typical:
    work: {measured: '85', base: 85}
    oscar64: {measured: '10', base: 10}
  spread: [100 100 100 100 100 100 100]
