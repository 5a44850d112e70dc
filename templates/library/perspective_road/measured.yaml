# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: bd02dce52933e57b
code: c0e03f489ade5838
compilers: [cc65, oscar64]
counts: [8, 16, 32]
bytes:
  code: {measured: 8989 8989 8989, base: 8989.0}
  data: {measured: 19260 19260 19260, base: 19260.0}
  zero_page: {measured: 21 21 21, base: 21.0}
runs:
- model: pal
  worst:
    work: {measured: 3625 5111 7757, base: 2302.0, per_item: 171.2}
    tick: {measured: 44 44 44, base: 44.0}
    interrupts: {measured: 5152 5153 5150, base: 5151.7}
  typical:
    work: {measured: 2620 3020 3157, base: 2551.5, per_item: 20.4}
    tick: {measured: 44 44 44, base: 44.0}
    interrupts: {measured: 5151 5151 5152, base: 5150.5}
  spread: [73 86 92 95 98 100 100, 62 76 87 94 97 99 100, 49 60 71 80 88 97 100]
- model: ntsc
  worst:
    work: {measured: 3625 5111 7757, base: 2302.0, per_item: 171.2}
    tick: {measured: 44 44 44, base: 44.0}
    interrupts: {measured: 5282 5283 5283, base: 5282.0}
  typical:
    work: {measured: 2620 3020 3157, base: 2551.5, per_item: 20.4}
    tick: {measured: 44 44 44, base: 44.0}
    interrupts: {measured: 5283 5281 5285, base: 5281.0, per_item: 0.1}
  spread: [73 86 92 95 98 100 100, 63 76 87 94 97 99 100, 50 61 71 80 88 97 100]
