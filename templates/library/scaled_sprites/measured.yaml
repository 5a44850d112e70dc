# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: fa988853f43f8b50
code: 294bab20bb466932
compilers: [cc65, oscar64]
counts: [7, 11, 20]
bytes:
  code: {measured: 495 569 569, base: 484.4, per_item: 4.7}
  data: {measured: 1421 1461 1551, base: 1351.0, per_item: 10.0}
  zero_page: {measured: 15 15 15, base: 15.0}
runs:
- model: pal
  worst:
    work: {measured: 2878 3476 4470, base: 2082.6, per_item: 120.4}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 6 6 6, base: 6.0}
  typical:
    work: {measured: 2124 2457 3104, base: 1614.3, per_item: 74.8}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 6 6 6, base: 6.0}
  spread: [67 69 74 76 78 81 100, 69 70 71 73 79 90 100, 68 69 70 72 86 95 100]
- model: ntsc
  worst:
    work: {measured: 2878 3476 4470, base: 2082.6, per_item: 120.4}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 6 6 6, base: 6.0}
  typical:
    work: {measured: 2124 2457 3104, base: 1614.3, per_item: 74.8}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 6 6 6, base: 6.0}
  spread: [67 69 74 76 78 81 100, 69 70 71 73 79 90 100, 68 69 70 72 86 95 100]
