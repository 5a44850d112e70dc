# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 9768cf18831dccdf
code: 4ae0e7b1b7ae089e
compilers: [cc65, oscar64]
counts: [1, 2, 6, 12]
bytes:
  code: {measured: 1550 1550 1550 1550, base: 1550.0}
  data: {measured: 38 38 38 38, base: 38.0}
  zero_page: {measured: 4 4 4 4, base: 4.0}
runs:
- model: pal
  options: {alternate: 1}
  worst:
    work: {measured: 476 723 1174 1632, base: 472.8, per_item: 100.7}
  typical:
    work: {measured: 197 317 557 1097, base: 123.8, per_item: 79.7}
  spread: [40 41 41 48 83 89 100, 26 33 44 53 73 81 100, 38 47 51 64 69 82 100, 53 61 70 78 88 95 100]
- model: ntsc
  options: {alternate: 1}
  worst:
    work: {measured: 476 723 1174 1632, base: 472.8, per_item: 100.7}
  typical:
    work: {measured: 197 317 557 1097, base: 123.8, per_item: 79.7}
  spread: [40 41 41 48 83 89 100, 26 33 44 53 73 81 100, 38 47 51 64 69 82 100, 53 61 70 78 88 95 100]
- model: pal
  options: {alternate: 0}
  worst:
    work: {measured: 498 762 1501 2434, base: 388.4, per_item: 173.4}
  typical:
    work: {measured: 219 337 813 1656, base: 115.5, per_item: 106.6, per_pair: 4.0}
  spread: [44 44 44 51 85 90 100, 44 44 46 59 75 90 100, 48 52 57 67 73 91 100, 59 64 70 76 85 95 100]
- model: ntsc
  options: {alternate: 0}
  worst:
    work: {measured: 498 762 1501 2434, base: 388.4, per_item: 173.4}
  typical:
    work: {measured: 219 337 813 1656, base: 115.5, per_item: 106.6, per_pair: 4.0}
  spread: [44 44 44 51 85 90 100, 44 44 46 59 75 90 100, 48 52 57 67 73 91 100, 59 64 70 76 85 95 100]
