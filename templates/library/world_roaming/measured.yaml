# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 1903ee22ad0613d9
code: 2c13e0176b598176
compilers: [cc65, oscar64]
counts: [1, 2, 6, 12]
bytes:
  code: {measured: 1507 1507 1507 1507, base: 1507.0}
  data: {measured: 31 31 31 31, base: 31.0}
  zero_page: {measured: 12 12 12 12, base: 12.0}
runs:
- model: pal
  options: {alternate: 1}
  worst:
    work: {measured: 466 709 1150 1598, base: 463.5, per_item: 98.5}
  typical:
    work: {measured: 197 317 557 1097, base: 123.8, per_item: 79.7}
  spread: [41 42 42 49 83 89 100, 27 34 45 54 73 81 100, 38 48 52 64 70 82 100, 54 62 71 79 89 96 100]
- model: ntsc
  options: {alternate: 1}
  worst:
    work: {measured: 466 709 1150 1598, base: 463.5, per_item: 98.5}
  typical:
    work: {measured: 197 317 557 1097, base: 123.8, per_item: 79.7}
  spread: [41 42 42 49 83 89 100, 27 34 45 54 73 81 100, 38 48 52 64 70 82 100, 54 62 71 79 89 96 100]
- model: pal
  options: {alternate: 0}
  worst:
    work: {measured: 488 746 1475 2400, base: 377.7, per_item: 171.3}
  typical:
    work: {measured: 219 337 813 1649, base: 114.7, per_item: 107.3, per_pair: 3.7}
  spread: [45 45 45 52 85 90 100, 45 45 47 60 76 91 100, 49 53 58 68 73 91 100, 59 65 71 77 86 96 100]
- model: ntsc
  options: {alternate: 0}
  worst:
    work: {measured: 488 746 1475 2400, base: 377.7, per_item: 171.3}
  typical:
    work: {measured: 219 337 813 1649, base: 114.7, per_item: 107.3, per_pair: 3.7}
  spread: [45 45 45 52 85 90 100, 45 45 47 60 76 91 100, 49 53 58 68 73 91 100, 59 65 71 77 86 96 100]
