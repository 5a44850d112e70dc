# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: f4cc435e33202f13
code: 482dd47fa1d7bfd1
compilers: [cc65, oscar64]
counts: [4, 12, 24]
bytes:
  code: {measured: 507 699 987, base: 411.0, per_item: 24.0}
  data: {measured: 629 645 669, base: 621.0, per_item: 2.0}
  zero_page: {measured: 9 9 9, base: 9.0}
runs:
- model: pal
  worst:
    work: {measured: 556 864 1091, base: 488.6, per_item: 26.1}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 3 3 3, base: 3.0}
  typical:
    work: {measured: 183 315 545, base: 123.4, per_item: 14.5, per_pair: 0.3}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 3 3 3, base: 3.0}
  spread: [33 33 36 36 48 83 100, 33 35 40 63 72 87 100, 41 44 60 69 76 88 100]
- model: ntsc
  worst:
    work: {measured: 556 864 1091, base: 488.6, per_item: 26.1}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 3 3 3, base: 3.0}
  typical:
    work: {measured: 183 315 545, base: 123.4, per_item: 14.5, per_pair: 0.3}
    cc65: {measured: 3 3 3, base: 3.0}
    oscar64: {measured: 3 3 3, base: 3.0}
  spread: [33 33 36 36 48 83 100, 33 35 40 63 72 87 100, 41 44 60 69 76 88 100]
