# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: e1ab3d4817145579
code: 0038b92666202631
compilers: [cc65, oscar64]
counts: [1, 2, 4]
bytes:
  code: {measured: 186 186 186, base: 186.0}
runs:
- model: pal
  worst:
    work: {measured: 221 442 884, per_item: 221.0}
    cc65: {measured: 82 139 253, base: 25.0, per_item: 57.0}
    oscar64: {measured: 17 118 222, per_item: 54.3}
  typical:
    work: {measured: 28 56 112, per_item: 28.0}
    cc65: {measured: 82 139 253, base: 25.0, per_item: 57.0}
    oscar64: {measured: 17 118 222, per_item: 54.3}
  spread: [36 36 36 63 91 100 100, 34 34 34 59 91 99 100, 32 32 32 52 90 99 100]
- model: ntsc
  worst:
    work: {measured: 221 442 884, per_item: 221.0}
    cc65: {measured: 82 139 253, base: 25.0, per_item: 57.0}
    oscar64: {measured: 17 118 222, per_item: 54.3}
  typical:
    work: {measured: 28 56 112, per_item: 28.0}
    cc65: {measured: 82 139 253, base: 25.0, per_item: 57.0}
    oscar64: {measured: 17 118 222, per_item: 54.3}
  spread: [36 36 36 63 91 100 100, 34 34 34 59 91 99 100, 32 32 32 52 90 99 100]
