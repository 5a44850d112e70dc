# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 8a9c8d8e80792536
code: c5b7a9d9024d5c46
compilers: [cc65, oscar64]
counts: [1, 2, 4]
bytes:
  code: {measured: 288 288 288, base: 288.0}
  data: {measured: 16 16 16, base: 16.0}
runs:
- model: pal
  worst:
    work: {measured: 508 837 1504, base: 182.0, per_item: 326.0, per_pair: 3.0}
  typical:
    work: {measured: 508 837 1500, base: 180.7, per_item: 327.3, per_pair: 1.7}
  spread: [99 100 100 100 100 100 100, 100 100 100 100 100 100 100, 99 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: 508 837 1504, base: 182.0, per_item: 326.0, per_pair: 3.0}
  typical:
    work: {measured: 508 837 1500, base: 180.7, per_item: 327.3, per_pair: 1.7}
  spread: [99 100 100 100 100 100 100, 100 100 100 100 100 100 100, 99 100 100 100 100 100 100]
