# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: b6c2eb50f92e3479
code: 52e95d33e035003f
compilers: [cc65, oscar64]
counts: [2, 4, 6]
bytes:
  code: {measured: 1237 1237 1240, base: 1235.0, per_item: 0.7}
  data: {measured: 134 138 142, base: 130.0, per_item: 2.0}
runs:
- model: pal
  worst:
    work: {measured: 937 937 937, base: 937.0}
    cc65: {measured: 340 340 340, base: 340.0}
    oscar64: {measured: 149 151 151, base: 148.3, per_item: 0.5}
  typical:
    work: {measured: 693 688 688, base: 689.7}
    cc65: {measured: 340 340 340, base: 340.0}
    oscar64: {measured: 149 150 150, base: 148.7, per_item: 0.3}
  spread: [74 74 85 93 97 100 100, 74 75 85 93 97 100 100, 74 74 85 93 97 100 100]
- model: ntsc
  worst:
    work: {measured: 937 937 937, base: 937.0}
    cc65: {measured: 340 340 340, base: 340.0}
    oscar64: {measured: 149 151 151, base: 148.3, per_item: 0.5}
  typical:
    work: {measured: 693 688 688, base: 689.7}
    cc65: {measured: 340 340 340, base: 340.0}
    oscar64: {measured: 149 150 150, base: 148.7, per_item: 0.3}
  spread: [74 74 85 93 97 100 100, 74 75 85 93 97 100 100, 74 74 85 93 97 100 100]
