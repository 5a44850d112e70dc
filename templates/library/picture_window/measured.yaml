# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: a1338255d6881cd5
code: d3650d4e05a11252
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '481', base: 481}
  data: {measured: '11', base: 11}
runs:
- model: pal
  worst:
    tick: {measured: '38', base: 38}
    interrupts: {measured: '144', base: 144}
  typical:
    tick: {measured: '38', base: 38}
    interrupts: {measured: '144', base: 144}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    tick: {measured: '38', base: 38}
    interrupts: {measured: '144', base: 144}
  typical:
    tick: {measured: '38', base: 38}
    interrupts: {measured: '144', base: 144}
  spread: [100 100 100 100 100 100 100]
