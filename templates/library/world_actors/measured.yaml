# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 334f8232573b90a7
code: a3a8edc9ae66f3ce
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '485', base: 485}
  data: {measured: '158', base: 158}
  zero_page: {measured: '4', base: 4}
runs:
- model: pal
  worst:
    work: {measured: '798', base: 798}
    cc65: {measured: '50', base: 50}
    oscar64: {measured: '53', base: 53}
  typical:
    work: {measured: '464', base: 464}
    cc65: {measured: '50', base: 50}
    oscar64: {measured: '53', base: 53}
  spread: [52 57 65 68 72 92 100]
- model: ntsc
  worst:
    work: {measured: '798', base: 798}
    cc65: {measured: '50', base: 50}
    oscar64: {measured: '53', base: 53}
  typical:
    work: {measured: '464', base: 464}
    cc65: {measured: '50', base: 50}
    oscar64: {measured: '53', base: 53}
  spread: [52 57 65 68 72 92 100]
