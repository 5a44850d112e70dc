# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: ab1a4f36d059f5f2
code: b1f1f126b1025abf
compilers: [cc65, oscar64]
counts: [16, 48, 64, 120]
bytes:
  code: {measured: 2089 2089 2089 2089, base: 2089.0}
  data: {measured: 795 795 795 795, base: 795.0}
  zero_page: {measured: 33 33 33 33, base: 33.0}
runs:
- model: pal
  worst:
    work: {measured: 1737 4577 6030 10857, base: 366.7, per_item: 87.6}
  typical:
    work: {measured: 1475 4290 5707 10584, base: 84.9, per_item: 87.6}
  spread: [71 83 87 92 97 100 100, 61 93 95 96 98 100 100, 74 93 95 96 98 100 100, 48 84 98 99 99 100 100]
- model: ntsc
  worst:
    work: {measured: 1737 4577 6030 10857, base: 366.7, per_item: 87.6}
  typical:
    work: {measured: 1475 4290 5707 10584, base: 84.9, per_item: 87.6}
  spread: [71 83 87 92 97 100 100, 61 93 95 96 98 100 100, 74 93 95 96 98 100 100, 48 84 98 99 99 100 100]
