# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: c6ccc9e8698cf3a5
compilers: [cc65, oscar64]
counts: [4, 12, 24]
bytes:
  code: {measured: 498 690 978, base: 402.0, per_item: 24.0}
  data: {measured: 628 644 668, base: 620.0, per_item: 2.0}
  zero_page: {measured: 9 9 9, base: 9.0}
runs:
- model: pal
  worst:
    work: {measured: 534 701 1133, base: 486.8, per_item: 9.5, per_pair: 1.5}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 3 3 3, base: 3.0}
  typical:
    work: {measured: 197 316 720, base: 182.6, per_item: 0.8, per_pair: 1.9}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 3 3 3, base: 3.0}
  spread: [35 35 37 39 83 97 100, 42 44 61 85 91 93 100, 43 59 66 70 77 90 100]
- model: ntsc
  worst:
    work: {measured: 534 701 1133, base: 486.8, per_item: 9.5, per_pair: 1.5}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 3 3 3, base: 3.0}
  typical:
    work: {measured: 197 316 720, base: 182.6, per_item: 0.8, per_pair: 1.9}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 3 3 3, base: 3.0}
  spread: [35 35 37 39 83 97 100, 42 44 61 85 91 93 100, 43 59 66 70 77 90 100]
