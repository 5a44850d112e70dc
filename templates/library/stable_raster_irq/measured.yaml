# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 06f4bd1559cb491c
code: e3671a1b645e1074
compilers: [cc65, oscar64]
counts: [1, 3, 6]
bytes:
  code: {measured: 156 156 156, base: 156.0}
  data: {measured: 1 1 1, base: 1.0}
runs:
- model: pal
  worst:
    interrupts: {measured: 166 502 1003, per_item: 167.2}
  typical:
    interrupts: {measured: 166 502 1003, per_item: 167.2}
  spread: [100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100]
- model: ntsc
  worst:
    interrupts: {measured: 167 503 1007, per_item: 167.8}
  typical:
    interrupts: {measured: 167 503 1007, per_item: 167.8}
  spread: [100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100]
