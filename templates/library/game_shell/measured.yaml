# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 01d768ca055a67e0
code: 97cceeaf06eb36e8
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '2378', base: 2378}
  data: {measured: '429', base: 429}
runs:
- model: pal
  worst:
    work: {measured: '151', base: 151}
    tick: {measured: '18', base: 18}
    oscar64: {measured: '54', base: 54}
  typical:
    work: {measured: '151', base: 151}
    tick: {measured: '18', base: 18}
    oscar64: {measured: '54', base: 54}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: '151', base: 151}
    tick: {measured: '18', base: 18}
    oscar64: {measured: '54', base: 54}
  typical:
    work: {measured: '151', base: 151}
    tick: {measured: '18', base: 18}
    oscar64: {measured: '54', base: 54}
  spread: [100 100 100 100 100 100 100]
