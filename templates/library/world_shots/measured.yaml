# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: b05ec604ee439e7e
code: 4cf78e115c4d2d3f
compilers: [cc65, oscar64]
counts: [0, 1, 2, 4]
bytes:
  code: {measured: 234 234 234 234, base: 234.0}
  data: {measured: 3 3 3 3, base: 3.0}
runs:
- model: pal
  worst:
    work: {measured: 473 1497 2252 3667, base: 599.6, per_item: 784.4}
    cc65: {measured: 76 112 112 112, base: 90.4, per_item: 7.2}
    oscar64: {measured: 64 114 114 114, base: 84.0, per_item: 10.0}
  typical:
    work: {measured: 473 1148 1823 3172, base: 473.2, per_item: 674.7}
    cc65: {measured: 62 62 83 62, base: 66.2, per_item: 0.6}
    oscar64: {measured: 59 74 82 74, base: 66.6, per_item: 3.2}
  spread: [97 97 97 98 99 100 100, 69 75 76 81 85 100 100, 59 80 82 84 90 98 100, 42 72 86 88 94 100 100]
- model: ntsc
  worst:
    work: {measured: 473 1497 2252 3667, base: 599.6, per_item: 784.4}
    cc65: {measured: 76 112 112 112, base: 90.4, per_item: 7.2}
    oscar64: {measured: 64 114 114 114, base: 84.0, per_item: 10.0}
  typical:
    work: {measured: 473 1148 1823 3172, base: 473.2, per_item: 674.7}
    cc65: {measured: 62 62 83 62, base: 66.2, per_item: 0.6}
    oscar64: {measured: 59 74 82 74, base: 66.6, per_item: 3.2}
  spread: [97 97 97 98 99 100 100, 69 75 76 81 85 100 100, 59 80 82 84 90 98 100, 42 72 86 88 94 100 100]
