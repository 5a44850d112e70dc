# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 4e2e4f9d650c476a
code: a33648c3d5fb3778
compilers: [cc65, oscar64]
counts: [1, 4, 8, 13]
bytes:
  code: {measured: 659 713 785 875, base: 641.0, per_item: 18.0}
  data: {measured: 7 19 35 55, base: 3.0, per_item: 4.0}
  zero_page: {measured: 7 7 7 7, base: 7.0}
runs:
- model: pal
  worst:
    work: {measured: 636 1444 2182 3235, base: 494.6, per_item: 212.3}
    cc65: {measured: 9 9 9 9, base: 9.0}
    oscar64: {measured: 12 12 12 12, base: 12.0}
  typical:
    work: {measured: 375 762 1444 2221, base: 186.6, per_item: 156.0}
    cc65: {measured: 9 9 9 9, base: 9.0}
    oscar64: {measured: 12 12 12 12, base: 12.0}
  spread: [34 41 67 77 84 86 100, 40 51 58 68 77 87 100, 52 63 69 75 81 88 100, 59 66 72 77 83 90 100]
- model: ntsc
  worst:
    work: {measured: 636 1444 2182 3235, base: 494.6, per_item: 212.3}
    cc65: {measured: 9 9 9 9, base: 9.0}
    oscar64: {measured: 12 12 12 12, base: 12.0}
  typical:
    work: {measured: 375 762 1444 2221, base: 186.6, per_item: 156.0}
    cc65: {measured: 9 9 9 9, base: 9.0}
    oscar64: {measured: 12 12 12 12, base: 12.0}
  spread: [34 41 67 77 84 86 100, 40 51 58 68 77 87 100, 52 63 69 75 81 88 100, 59 66 72 77 83 90 100]
