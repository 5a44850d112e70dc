# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 392c7b391f6316a6
compilers: [cc65, oscar64]
counts: [1, 2, 4, 6, 8]
bytes:
  code: {measured: 1475 1475 1475 1475 1475, base: 1475.0}
  data: {measured: 24 36 60 84 108, base: 12.0, per_item: 12.0}
  zero_page: {measured: 15 15 15 15 15, base: 15.0}
runs:
- model: pal
  worst:
    work: {measured: 1298 2414 4904 7715 10739, base: 217.6, per_item: 1068.9, per_pair: 70.7}
  typical:
    work: {measured: 926 1971 4366 6966 9767, per_item: 977.8, per_pair: 70.4}
  spread: [68 70 73 76 79 93 100, 79 81 82 84 87 95 100, 85 88 90 93 95 96 100, 88 90 91 92 94 97 100, 88 90 92 94 96 98 100]
- model: ntsc
  worst:
    work: {measured: 1298 2414 4904 7715 10739, base: 217.6, per_item: 1068.9, per_pair: 70.7}
  typical:
    work: {measured: 926 1971 4366 6966 9767, per_item: 977.8, per_pair: 70.4}
  spread: [68 70 73 76 79 93 100, 79 81 82 84 87 95 100, 85 88 90 93 95 96 100, 88 90 91 92 94 97 100, 88 90 92 94 96 98 100]
