# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 8b56ebf8b856309e
code: 3970c8a49b902dd4
compilers: [cc65, oscar64]
counts: [4, 8, 16, 24]
bytes:
  code: {measured: 1071 1071 1071 1071, base: 1071.0}
  data: {measured: 475 503 559 615, base: 447.0, per_item: 7.0}
  zero_page: {measured: 3 3 3 3, base: 3.0}
runs:
- model: pal
  options: {double_buffer: 0}
  worst:
    work: {measured: 6357 11617 22137 32627, base: 1107.7, per_item: 1313.6}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  typical:
    work: {measured: 3058 5019 8955 12863, base: 1098.2, per_item: 490.4}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  spread: [48 48 49 66 89 96 100, 43 43 44 61 88 95 100, 40 41 41 57 87 95 100, 39 39 40 56 87 95 100]
- model: ntsc
  options: {double_buffer: 0}
  worst:
    work: {measured: 6357 11617 22137 32627, base: 1107.7, per_item: 1313.6}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  typical:
    work: {measured: 3058 5019 8955 12863, base: 1098.2, per_item: 490.4}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  spread: [48 48 49 66 89 96 100, 43 43 44 61 88 95 100, 40 41 41 57 87 95 100, 39 39 40 56 87 95 100]
- model: pal
  options: {double_buffer: 1}
  worst:
    work: {measured: 7347 13508 25830 38122, base: 1196.7, per_item: 1538.9}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  typical:
    work: {measured: 3188 5160 9118 13048, base: 1217.2, per_item: 493.2}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  spread: [43 43 44 58 81 92 100, 38 38 38 53 79 92 100, 35 35 35 49 78 91 100, 34 34 34 48 78 91 100]
- model: ntsc
  options: {double_buffer: 1}
  worst:
    work: {measured: 7347 13508 25830 38122, base: 1196.7, per_item: 1538.9}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  typical:
    work: {measured: 3188 5160 9118 13048, base: 1217.2, per_item: 493.2}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  spread: [43 43 44 58 81 92 100, 38 38 38 53 79 92 100, 35 35 35 49 78 91 100, 34 34 34 48 78 91 100]
