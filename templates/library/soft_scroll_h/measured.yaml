# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: d502fd7775f545ee
compilers: [cc65, oscar64]
counts: [0, 1, 2]
bytes:
  code: {measured: 1946 1946 1946, base: 1946.0}
  data: {measured: 3116 3116 3116, base: 3116.0}
  zero_page: {measured: 5 5 5, base: 5.0}
runs:
- model: pal
  worst:
    work: {measured: 1704 2248 2792, base: 1704.0, per_item: 544.0}
    cc65: {measured: 12 39 66, base: 12.0, per_item: 27.0}
    oscar64: {measured: 7 31 57, base: 6.7, per_item: 25.0}
  typical:
    work: {measured: 1629 1629 1629, base: 1629.0}
    cc65: {measured: 12 12 12, base: 12.0}
    oscar64: {measured: 7 7 7, base: 7.0}
  spread: [79 96 96 99 100 100 100, 59 72 72 75 87 100 100, 47 57 57 60 80 100 100]
- model: ntsc
  worst:
    work: {measured: 1704 2248 2792, base: 1704.0, per_item: 544.0}
    cc65: {measured: 12 39 66, base: 12.0, per_item: 27.0}
    oscar64: {measured: 7 31 57, base: 6.7, per_item: 25.0}
  typical:
    work: {measured: 1629 1629 1629, base: 1629.0}
    cc65: {measured: 12 12 12, base: 12.0}
    oscar64: {measured: 7 7 7, base: 7.0}
  spread: [79 96 96 99 100 100 100, 59 72 72 75 87 100 100, 47 57 57 60 80 100 100]
