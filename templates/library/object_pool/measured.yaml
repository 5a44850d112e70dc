# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: e7b59d0faef02641
code: 1bb8e3d242dfa92b
compilers: [cc65, oscar64]
counts: [4, 12, 24]
bytes:
  code: {measured: 111 111 111, base: 111.0}
  data: {measured: 71 79 91, base: 67.0, per_item: 1.0}
runs:
- model: pal
  worst:
    work: {measured: 142 142 142, base: 142.0}
    cc65: {measured: 25 25 25, base: 25.0}
    oscar64: {measured: 31 31 31, base: 31.0}
  typical:
    cc65: {measured: 9 9 9, base: 9.0}
    oscar64: {measured: 9 9 9, base: 9.0}
  spread: [5 5 5 100 100 100 100, 5 5 5 100 100 100 100, 5 5 5 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: 142 142 142, base: 142.0}
    cc65: {measured: 25 25 25, base: 25.0}
    oscar64: {measured: 31 31 31, base: 31.0}
  typical:
    cc65: {measured: 9 9 9, base: 9.0}
    oscar64: {measured: 9 9 9, base: 9.0}
  spread: [5 5 5 100 100 100 100, 5 5 5 100 100 100 100, 5 5 5 100 100 100 100]
