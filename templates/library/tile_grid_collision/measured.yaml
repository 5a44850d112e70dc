# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 90029ed14dc85077
compilers: [cc65, oscar64]
counts: [1, 4, 8, 13]
bytes:
  code: {measured: 662 716 788 878, base: 644.0, per_item: 18.0}
  data: {measured: 7 19 35 55, base: 3.0, per_item: 4.0}
  zero_page: {measured: 7 7 7 7, base: 7.0}
runs:
- model: pal
  worst:
    work: {measured: 639 1454 2195 3252, base: 498.3, per_item: 213.3}
    cc65: {measured: 9 9 9 9, base: 9.0}
    oscar64: {measured: 12 12 12 12, base: 12.0}
  typical:
    work: {measured: 378 764 1449 2229, base: 188.0, per_item: 156.5}
    cc65: {measured: 9 9 9 9, base: 9.0}
    oscar64: {measured: 12 12 12 12, base: 12.0}
  spread: [34 41 67 78 85 87 100, 40 51 58 68 77 86 100, 52 62 69 75 81 87 100, 58 66 72 77 83 90 100]
- model: ntsc
  worst:
    work: {measured: 639 1454 2195 3252, base: 498.3, per_item: 213.3}
    cc65: {measured: 9 9 9 9, base: 9.0}
    oscar64: {measured: 12 12 12 12, base: 12.0}
  typical:
    work: {measured: 378 764 1449 2229, base: 188.0, per_item: 156.5}
    cc65: {measured: 9 9 9 9, base: 9.0}
    oscar64: {measured: 12 12 12 12, base: 12.0}
  spread: [34 41 67 78 85 87 100, 40 51 58 68 77 86 100, 52 62 69 75 81 87 100, 58 66 72 77 83 90 100]
