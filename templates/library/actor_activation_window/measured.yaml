# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: b6ba94ff5a663d8d
code: 59f5ec79904ccad7
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '406', base: 406}
  data: {measured: '341', base: 341}
  zero_page: {measured: '2', base: 2}
runs:
- model: pal
  worst:
    work: {measured: '399', base: 399}
  typical:
    work: {measured: '222', base: 222}
  spread: [55 55 57 64 73 92 100]
- model: ntsc
  worst:
    work: {measured: '399', base: 399}
  typical:
    work: {measured: '222', base: 222}
  spread: [55 55 57 64 73 92 100]
