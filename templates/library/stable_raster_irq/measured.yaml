# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: d39927e9e7afd731
code: 318ca4bbe7fc5d71
compilers: [cc65, oscar64]
counts: [1, 3, 6]
bytes:
  code: {measured: 153 153 153, base: 153.0}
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
