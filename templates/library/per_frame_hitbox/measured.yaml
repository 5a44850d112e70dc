# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 21cd8d17fc3082d0
compilers: [cc65, oscar64]
counts: [4, 12, 24]
bytes:
  code: {measured: 451 555 711, base: 399.0, per_item: 13.0}
  data: {measured: 628 644 668, base: 620.0, per_item: 2.0}
  zero_page: {measured: 7 7 7, base: 7.0}
runs:
- model: pal
  worst:
    work: {measured: 508 704 1223, base: 455.0, per_item: 10.4, per_pair: 1.9}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 3 3 3, base: 3.0}
  typical:
    work: {measured: 195 392 840, base: 127.0, per_item: 15.1, per_pair: 1.3}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 3 3 3, base: 3.0}
  spread: [32 33 39 48 96 100 100, 44 49 80 90 97 100 100, 50 67 72 81 88 97 100]
- model: ntsc
  worst:
    work: {measured: 508 704 1223, base: 455.0, per_item: 10.4, per_pair: 1.9}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 3 3 3, base: 3.0}
  typical:
    work: {measured: 195 392 840, base: 127.0, per_item: 15.1, per_pair: 1.3}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 3 3 3, base: 3.0}
  spread: [32 33 39 48 96 100 100, 44 49 80 90 97 100 100, 50 67 72 81 88 97 100]
