# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 60495d5376725774
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '391', base: 391}
  data: {measured: '341', base: 341}
  zero_page: {measured: '2', base: 2}
runs:
- model: pal
  worst:
    work: {measured: '414', base: 414}
  typical:
    work: {measured: '260', base: 260}
  spread: [49 57 66 67 69 91 100]
- model: ntsc
  worst:
    work: {measured: '414', base: 414}
  typical:
    work: {measured: '260', base: 260}
  spread: [49 57 66 67 69 91 100]
