# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 27a9c001dee38dbf
compilers: [cc65, oscar64]
counts: [1, 4, 8, 13]
bytes:
  code: {measured: 662 716 788 878, base: 644.0, per_item: 18.0}
  data: {measured: 7 19 35 55, base: 3.0, per_item: 4.0}
  zero_page: {measured: 7 7 7 7, base: 7.0}
runs:
- model: pal
  worst:
    work: {measured: 601 1537 2855 4661, base: 306.2, per_item: 296.9, per_pair: 6.3}
    cc65: {measured: 9 9 9 9, base: 9.0}
    oscar64: {measured: 12 12 12 12, base: 12.0}
  typical:
    work: {measured: 438 876 1643 2672, base: 282.9, per_item: 144.5, per_pair: 6.6}
    cc65: {measured: 9 9 9 9, base: 9.0}
    oscar64: {measured: 12 12 12 12, base: 12.0}
  spread: [44 71 78 89 91 93 100, 41 53 63 73 84 92 100, 46 54 61 69 80 95 100, 50 55 60 66 74 96 100]
- model: ntsc
  worst:
    work: {measured: 601 1537 2855 4661, base: 306.2, per_item: 296.9, per_pair: 6.3}
    cc65: {measured: 9 9 9 9, base: 9.0}
    oscar64: {measured: 12 12 12 12, base: 12.0}
  typical:
    work: {measured: 438 876 1643 2672, base: 282.9, per_item: 144.5, per_pair: 6.6}
    cc65: {measured: 9 9 9 9, base: 9.0}
    oscar64: {measured: 12 12 12 12, base: 12.0}
  spread: [44 71 78 89 91 93 100, 41 53 63 73 84 92 100, 46 54 61 69 80 95 100, 50 55 60 66 74 96 100]
