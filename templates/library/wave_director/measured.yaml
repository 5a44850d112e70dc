# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 595ba6a3f35b71f1
code: 8cb9edd1351f472c
compilers: [cc65, oscar64]
counts: [4, 12, 22]
bytes:
  code: {measured: 783 783 783, base: 783.0}
  data: {measured: 1390 1390 1390, base: 1390.0}
  zero_page: {measured: 11 11 11, base: 11.0}
runs:
- model: pal
  worst:
    work: {measured: 1031 1874 2894, base: 622.8, per_item: 103.4}
  typical:
    work: {measured: 571 1343 2078, base: 275.5, per_item: 83.3}
  spread: [47 50 57 65 70 89 100, 68 71 75 78 86 100 100, 68 70 78 96 99 100 100]
- model: ntsc
  worst:
    work: {measured: 1031 1874 2894, base: 622.8, per_item: 103.4}
  typical:
    work: {measured: 571 1343 2078, base: 275.5, per_item: 83.3}
  spread: [47 50 57 65 70 89 100, 68 71 75 78 86 100 100, 68 70 78 96 99 100 100]
