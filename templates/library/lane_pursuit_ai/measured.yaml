# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 1622d599fe9614d3
compilers: [cc65, oscar64]
counts: [1, 2, 4, 6, 8]
bytes:
  code: {measured: 1249 1249 1249 1249 1249, base: 1249.0}
  data: {measured: 24 36 60 84 108, base: 12.0, per_item: 12.0}
  zero_page: {measured: 15 15 15 15 15, base: 15.0}
runs:
- model: pal
  worst:
    work: {measured: 1358 2415 5031 7681 11186, base: 402.6, per_item: 965.3, per_pair: 107.7}
  typical:
    work: {measured: 925 1929 4309 6891 9664, per_item: 962.7, per_pair: 71.2}
  spread: [65 67 70 73 76 98 100, 78 79 81 83 86 98 100, 81 84 87 89 92 96 100, 86 89 91 93 95 98 100, 83 86 88 90 93 99 100]
- model: ntsc
  worst:
    work: {measured: 1358 2415 5031 7681 11186, base: 402.6, per_item: 965.3, per_pair: 107.7}
  typical:
    work: {measured: 925 1929 4309 6891 9664, per_item: 962.7, per_pair: 71.2}
  spread: [65 67 70 73 76 98 100, 78 79 81 83 86 98 100, 81 84 87 89 92 96 100, 86 89 91 93 95 98 100, 83 86 88 90 93 99 100]
