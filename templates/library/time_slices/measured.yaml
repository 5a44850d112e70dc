# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 2b6d289a276cad93
code: 265692c17f127bf9
compilers: [cc65, oscar64]
counts: [1, 4, 16]
bytes:
  code: {measured: 14 14 14, base: 14.0}
runs:
- model: pal
  worst:
    work: {measured: 19 76 304, per_item: 19.0}
    cc65: {measured: 34 107 383, base: 12.3, per_item: 23.2}
    oscar64: {measured: 4 37 145, per_item: 9.1}
  typical:
    work: {measured: 19 76 304, per_item: 19.0}
    cc65: {measured: 34 107 383, base: 12.3, per_item: 23.2}
    oscar64: {measured: 4 37 145, per_item: 9.1}
  spread: [100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: 19 76 304, per_item: 19.0}
    cc65: {measured: 34 107 383, base: 12.3, per_item: 23.2}
    oscar64: {measured: 4 37 145, per_item: 9.1}
  typical:
    work: {measured: 19 76 304, per_item: 19.0}
    cc65: {measured: 34 107 383, base: 12.3, per_item: 23.2}
    oscar64: {measured: 4 37 145, per_item: 9.1}
  spread: [100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100]
