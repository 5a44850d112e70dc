# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 0b8ec37770b30036
code: 599fce9bb217fd47
compilers: [cc65, oscar64]
counts: [4, 8, 16, 24]
bytes:
  code: {measured: 1108 1108 1108 1108, base: 1108.0}
  data: {measured: 475 503 559 615, base: 447.0, per_item: 7.0}
  zero_page: {measured: 3 3 3 3, base: 3.0}
runs:
- model: pal
  options: {double_buffer: 0}
  worst:
    work: {measured: 6359 11622 22128 32644, base: 1105.0, per_item: 1314.1}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  typical:
    work: {measured: 3060 5024 8968 12880, base: 1097.4, per_item: 491.2}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  spread: [48 48 49 66 89 96 100, 43 43 44 61 88 95 100, 40 41 41 58 88 95 100, 39 40 40 56 87 95 100]
- model: ntsc
  options: {double_buffer: 0}
  worst:
    work: {measured: 6359 11622 22128 32644, base: 1105.0, per_item: 1314.1}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  typical:
    work: {measured: 3060 5024 8968 12880, base: 1097.4, per_item: 491.2}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  spread: [48 48 49 66 89 96 100, 43 43 44 61 88 95 100, 40 41 41 58 88 95 100, 39 40 40 56 87 95 100]
- model: pal
  options: {double_buffer: 1}
  worst:
    work: {measured: 7352 13518 25830 38152, base: 1195.0, per_item: 1539.8}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  typical:
    work: {measured: 3187 5158 9116 13042, base: 1217.4, per_item: 493.0}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  spread: [43 43 44 58 81 92 100, 38 38 38 53 79 92 100, 35 35 35 49 78 91 100, 34 34 34 48 78 91 100]
- model: ntsc
  options: {double_buffer: 1}
  worst:
    work: {measured: 7352 13518 25830 38152, base: 1195.0, per_item: 1539.8}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  typical:
    work: {measured: 3187 5158 9116 13042, base: 1217.4, per_item: 493.0}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  spread: [43 43 44 58 81 92 100, 38 38 38 53 79 92 100, 35 35 35 49 78 91 100, 34 34 34 48 78 91 100]
