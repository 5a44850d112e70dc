# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: c535ddae36d453c9
code: 1ca514e772c4d654
compilers: [cc65, oscar64]
counts: [0, 1, 3, 6]
bytes:
  code: {measured: 285 285 285 285, base: 285.0}
  data: {measured: 28 28 28 28, base: 28.0}
  zero_page: {measured: 6 6 6 6, base: 6.0}
runs:
- model: pal
  worst:
    interrupts: {measured: 0 114 385 770, per_item: 128.0}
  typical:
    interrupts: {measured: 0 114 385 770, per_item: 128.0}
  spread: [100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100]
- model: ntsc
  worst:
    interrupts: {measured: 0 114 385 770, per_item: 128.0}
  typical:
    interrupts: {measured: 0 114 385 770, per_item: 128.0}
  spread: [100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100]
