# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 75e7006c95eac9c5
compilers: [cc65, oscar64]
counts: [0, 1, 2]
bytes:
  code: {measured: 1946 1946 1946, base: 1946.0}
  data: {measured: 3116 3116 3116, base: 3116.0}
  zero_page: {measured: 5 5 5, base: 5.0}
runs:
- model: pal
  worst:
    work: {measured: 1704 2248 2792, base: 1704.0, per_item: 544.0}
    cc65: {measured: 10 37 64, base: 10.0, per_item: 27.0}
    oscar64: {measured: 0 15 53, per_item: 15.0, per_pair: 23.0}
  typical:
    work: {measured: 1629 2173 2717, base: 1629.0, per_item: 544.0}
    cc65: {measured: 10 37 64, base: 10.0, per_item: 27.0}
    oscar64: {measured: 0 15 53, per_item: 15.0, per_pair: 23.0}
  spread: [79 96 96 99 100 100 100, 84 97 97 100 100 100 100, 87 97 97 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: 1704 2248 2792, base: 1704.0, per_item: 544.0}
    cc65: {measured: 10 37 64, base: 10.0, per_item: 27.0}
    oscar64: {measured: 0 15 53, per_item: 15.0, per_pair: 23.0}
  typical:
    work: {measured: 1629 2173 2717, base: 1629.0, per_item: 544.0}
    cc65: {measured: 10 37 64, base: 10.0, per_item: 27.0}
    oscar64: {measured: 0 15 53, per_item: 15.0, per_pair: 23.0}
  spread: [79 96 96 99 100 100 100, 84 97 97 100 100 100 100, 87 97 97 100 100 100 100]
