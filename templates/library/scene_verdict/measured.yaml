# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: adb1e5e4a8941dc0
code: 1b977b5f8835a784
compilers: [cc65, oscar64]
counts: [2, 4, 6]
bytes:
  code: {measured: 1237 1240 1242, base: 1234.7, per_item: 1.2}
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
