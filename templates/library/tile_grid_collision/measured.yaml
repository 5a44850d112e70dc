# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 8b4f2993d0637c48
compilers: [cc65, oscar64]
counts: [1, 4, 8, 13]
bytes:
  code: {measured: 636 690 762 852, base: 618.0, per_item: 18.0}
  data: {measured: 7 19 35 55, base: 3.0, per_item: 4.0}
  zero_page: {measured: 6 6 6 6, base: 6.0}
runs:
- model: pal
  worst:
    work: {measured: 602 1542 2831 4636, base: 315.2, per_item: 293.2, per_pair: 6.5}
    cc65: {measured: 9 9 9 9, base: 9.0}
    oscar64: {measured: 12 12 12 12, base: 12.0}
  typical:
    work: {measured: 430 974 1777 2903, base: 259.4, per_item: 170.5, per_pair: 5.5}
    cc65: {measured: 9 9 9 9, base: 9.0}
    oscar64: {measured: 12 12 12 12, base: 12.0}
  spread: [47 72 81 89 91 93 100, 44 56 69 79 88 94 100, 49 59 68 75 84 95 100, 53 60 66 71 78 96 100]
- model: ntsc
  worst:
    work: {measured: 602 1542 2831 4636, base: 315.2, per_item: 293.2, per_pair: 6.5}
    cc65: {measured: 9 9 9 9, base: 9.0}
    oscar64: {measured: 12 12 12 12, base: 12.0}
  typical:
    work: {measured: 430 974 1777 2903, base: 259.4, per_item: 170.5, per_pair: 5.5}
    cc65: {measured: 9 9 9 9, base: 9.0}
    oscar64: {measured: 12 12 12 12, base: 12.0}
  spread: [47 72 81 89 91 93 100, 44 56 69 79 88 94 100, 49 59 68 75 84 95 100, 53 60 66 71 78 96 100]
