# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: c961621f89c65a9d
compilers: [cc65, oscar64]
counts: [0, 1, 2]
bytes:
  code: {measured: 785 785 785, base: 785.0}
  data: {measured: 3116 3116 3116, base: 3116.0}
  zero_page: {measured: 5 5 5, base: 5.0}
runs:
- model: pal
  worst:
    work: {measured: 1790 2334 2878, base: 1790.0, per_item: 544.0}
    cc65: {measured: 10 37 64, base: 10.0, per_item: 27.0}
    oscar64: {measured: 0 15 53, per_item: 15.0, per_pair: 23.0}
  typical:
    work: {measured: 1706 2250 2794, base: 1706.0, per_item: 544.0}
    cc65: {measured: 10 37 64, base: 10.0, per_item: 27.0}
    oscar64: {measured: 0 15 53, per_item: 15.0, per_pair: 23.0}
  spread: [79 95 96 99 100 100 100, 84 96 97 99 100 100 100, 87 97 97 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: 1790 2334 2878, base: 1790.0, per_item: 544.0}
    cc65: {measured: 10 37 64, base: 10.0, per_item: 27.0}
    oscar64: {measured: 0 15 53, per_item: 15.0, per_pair: 23.0}
  typical:
    work: {measured: 1706 2250 2794, base: 1706.0, per_item: 544.0}
    cc65: {measured: 10 37 64, base: 10.0, per_item: 27.0}
    oscar64: {measured: 0 15 53, per_item: 15.0, per_pair: 23.0}
  spread: [79 95 96 99 100 100 100, 84 96 97 99 100 100 100, 87 97 97 100 100 100 100]
