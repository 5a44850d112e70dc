# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: dcd4a3417f9ebbd1
code: 87e432425d3cbac2
compilers: [cc65, oscar64]
counts: [1, 4, 12]
bytes:
  code: {measured: 169 169 169, base: 169.0}
  data: {measured: 196 196 196, base: 196.0}
runs:
- model: pal
  worst:
    work: {measured: 150 600 1800, per_item: 150.0}
    cc65: {measured: 74 267 771, base: 12.0, per_item: 63.3}
    oscar64: {measured: 75 288 856, base: 4.0, per_item: 71.0}
  typical:
    work: {measured: 135 540 1620, per_item: 135.0}
    cc65: {measured: 74 267 771, base: 12.0, per_item: 63.3}
    oscar64: {measured: 75 288 856, base: 4.0, per_item: 71.0}
  spread: [86 92 95 98 99 100 100, 85 92 95 98 99 100 100, 85 92 95 98 99 100 100]
- model: ntsc
  worst:
    work: {measured: 150 600 1800, per_item: 150.0}
    cc65: {measured: 74 267 771, base: 12.0, per_item: 63.3}
    oscar64: {measured: 75 288 856, base: 4.0, per_item: 71.0}
  typical:
    work: {measured: 135 540 1620, per_item: 135.0}
    cc65: {measured: 74 267 771, base: 12.0, per_item: 63.3}
    oscar64: {measured: 75 288 856, base: 4.0, per_item: 71.0}
  spread: [86 92 95 98 99 100 100, 85 92 95 98 99 100 100, 85 92 95 98 99 100 100]
