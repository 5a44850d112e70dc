# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 34a85ed068cad6f1
code: 86c0f4636a5fae9e
compilers: [cc65, oscar64]
counts: [1, 4, 16]
bytes:
  code: {measured: 139 139 139, base: 139.0}
  data: {measured: 4 4 4, base: 4.0}
runs:
- model: pal
  worst:
    work: {measured: 48 192 768, per_item: 48.0}
    cc65: {measured: 42 139 511, base: 12.3, per_item: 31.2}
    oscar64: {measured: 17 68 404, base: 2.9, per_item: 14.1, per_pair: 1.5}
  typical:
    work: {measured: 48 192 768, per_item: 48.0}
    cc65: {measured: 42 139 511, base: 12.3, per_item: 31.2}
    oscar64: {measured: 17 68 404, base: 2.9, per_item: 14.1, per_pair: 1.5}
  spread: [100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: 48 192 768, per_item: 48.0}
    cc65: {measured: 42 139 511, base: 12.3, per_item: 31.2}
    oscar64: {measured: 17 68 404, base: 2.9, per_item: 14.1, per_pair: 1.5}
  typical:
    work: {measured: 48 192 768, per_item: 48.0}
    cc65: {measured: 42 139 511, base: 12.3, per_item: 31.2}
    oscar64: {measured: 17 68 404, base: 2.9, per_item: 14.1, per_pair: 1.5}
  spread: [100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100]
