# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: fee50cfd0128a405
compilers: [cc65, oscar64]
counts: [2, 4, 6, 8, 12, 16]
bytes:
  code: {measured: 690 690 690 690 690 690, base: 690.0}
  data: {measured: 32 62 92 122 182 242, base: 2.0, per_item: 15.0}
  zero_page: {measured: 9 9 9 9 9 9, base: 9.0}
runs:
- model: pal
  worst:
    work: {measured: 925 2079 3325 4398 7653 10319, per_item: 500.1, per_pair: 20.4}
    cc65: {measured: 3 3 3 3 3 3, base: 3.0}
    oscar64: {measured: 6 6 6 6 6 6, base: 6.0}
  typical:
    work: {measured: 561 1272 2205 3248 5900 9050, per_item: 267.1, per_pair: 40.0}
    cc65: {measured: 3 3 3 3 3 3, base: 3.0}
    oscar64: {measured: 6 6 6 6 6 6, base: 6.0}
  spread: [60 61 62 63 63 90 100, 60 61 62 63 70 83 100, 65 66 67 69 76 84 100, 72 73 74 77 83 91 100, 75 76 78 80 84 91 100, 85 87 88 90 94 98 100]
- model: ntsc
  worst:
    work: {measured: 925 2079 3325 4398 7653 10319, per_item: 500.1, per_pair: 20.4}
    cc65: {measured: 3 3 3 3 3 3, base: 3.0}
    oscar64: {measured: 6 6 6 6 6 6, base: 6.0}
  typical:
    work: {measured: 561 1272 2205 3248 5900 9050, per_item: 267.1, per_pair: 40.0}
    cc65: {measured: 3 3 3 3 3 3, base: 3.0}
    oscar64: {measured: 6 6 6 6 6 6, base: 6.0}
  spread: [60 61 62 63 63 90 100, 60 61 62 63 70 83 100, 65 66 67 69 76 84 100, 72 73 74 77 83 91 100, 75 76 78 80 84 91 100, 85 87 88 90 94 98 100]
