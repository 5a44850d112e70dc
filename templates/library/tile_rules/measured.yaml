# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: f3efc797b96a9780
code: fb5de380b2b7c5bb
compilers: [cc65, oscar64]
counts: [16, 48, 64, 120]
bytes:
  code: {measured: 2109 2109 2109 2109, base: 2109.0}
  data: {measured: 795 795 795 795, base: 795.0}
  zero_page: {measured: 33 33 33 33, base: 33.0}
runs:
- model: pal
  worst:
    work: {measured: 1706 4493 6021 10861, base: 305.9, per_item: 88.1}
  typical:
    work: {measured: 1467 4275 5711 10608, base: 64.6, per_item: 87.9}
  spread: [69 84 88 92 95 99 100, 62 94 96 97 99 100 100, 74 94 95 96 98 100 100, 48 84 98 99 99 100 100]
- model: ntsc
  worst:
    work: {measured: 1706 4493 6021 10861, base: 305.9, per_item: 88.1}
  typical:
    work: {measured: 1467 4275 5711 10608, base: 64.6, per_item: 87.9}
  spread: [69 84 88 92 95 99 100, 62 94 96 97 99 100 100, 74 94 95 96 98 100 100, 48 84 98 99 99 100 100]
