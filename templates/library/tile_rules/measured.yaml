# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: db3e28a6ee79b917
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
    work: {measured: 1733 4573 6023 10843, base: 365.8, per_item: 87.5}
  typical:
    work: {measured: 1473 4284 5701 10572, base: 84.2, per_item: 87.5}
  spread: [71 83 87 92 98 100 100, 61 93 94 96 98 100 100, 74 93 95 96 98 100 100, 48 84 98 99 99 100 100]
- model: ntsc
  worst:
    work: {measured: 1733 4573 6023 10843, base: 365.8, per_item: 87.5}
  typical:
    work: {measured: 1473 4284 5701 10572, base: 84.2, per_item: 87.5}
  spread: [71 83 87 92 98 100 100, 61 93 94 96 98 100 100, 74 93 95 96 98 100 100, 48 84 98 99 99 100 100]
