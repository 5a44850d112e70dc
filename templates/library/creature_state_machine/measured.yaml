# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 65faa7d3b47212a0
code: 6e2e204b39017279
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
    work: {measured: 6286 11475 21853 32201, base: 1107.7, per_item: 1295.9}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  typical:
    work: {measured: 2942 4787 8491 12167, base: 1098.2, per_item: 461.4}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  spread: [46 47 48 66 89 96 100, 41 42 42 60 88 95 100, 38 39 39 57 88 95 100, 37 38 38 56 87 95 100]
- model: ntsc
  options: {double_buffer: 0}
  worst:
    work: {measured: 6286 11475 21853 32201, base: 1107.7, per_item: 1295.9}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  typical:
    work: {measured: 2942 4787 8491 12167, base: 1098.2, per_item: 461.4}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  spread: [46 47 48 66 89 96 100, 41 42 42 60 88 95 100, 38 39 39 57 88 95 100, 37 38 38 56 87 95 100]
- model: pal
  options: {double_buffer: 1}
  worst:
    work: {measured: 7277 13368 25550 37702, base: 1196.7, per_item: 1521.4}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  typical:
    work: {measured: 3073 4930 8658 12358, base: 1217.2, per_item: 464.4}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  spread: [42 42 43 58 81 93 100, 36 37 37 52 79 92 100, 33 34 34 49 78 91 100, 32 33 33 48 78 91 100]
- model: ntsc
  options: {double_buffer: 1}
  worst:
    work: {measured: 7277 13368 25550 37702, base: 1196.7, per_item: 1521.4}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  typical:
    work: {measured: 3073 4930 8658 12358, base: 1217.2, per_item: 464.4}
    cc65: {measured: 39 39 39 39, base: 39.0}
    oscar64: {measured: 48 48 48 48, base: 48.0}
  spread: [42 42 43 58 81 93 100, 36 37 37 52 79 92 100, 33 34 34 49 78 91 100, 32 33 33 48 78 91 100]
