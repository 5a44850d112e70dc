# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 8dd030e272029d51
code: 5e3453fba855c370
compilers: [cc65, oscar64]
counts: [8, 16, 32]
bytes:
  code: {measured: 8989 8989 8989, base: 8989.0}
  data: {measured: 19260 19260 19260, base: 19260.0}
  zero_page: {measured: 21 21 21, base: 21.0}
runs:
- model: pal
  worst:
    work: {measured: 3618 5097 7738, base: 2297.5, per_item: 170.7}
    tick: {measured: 44 44 44, base: 44.0}
    interrupts: {measured: 5151 5151 5150, base: 5150.7}
  typical:
    work: {measured: 2617 3039 3178, base: 2547.5, per_item: 21.3}
    tick: {measured: 44 44 44, base: 44.0}
    interrupts: {measured: 5151 5153 5150, base: 5151.3}
  spread: [73 86 92 95 98 100 100, 62 76 87 94 97 99 100, 50 60 71 80 88 97 100]
- model: ntsc
  worst:
    work: {measured: 3618 5097 7738, base: 2297.5, per_item: 170.7}
    tick: {measured: 44 44 44, base: 44.0}
    interrupts: {measured: 5284 5284 5283, base: 5283.7}
  typical:
    work: {measured: 2617 3039 3178, base: 2547.5, per_item: 21.3}
    tick: {measured: 44 44 44, base: 44.0}
    interrupts: {measured: 5284 5283 5283, base: 5283.3}
  spread: [73 86 92 95 98 100 100, 63 76 87 94 97 99 100, 50 61 71 80 88 97 100]
