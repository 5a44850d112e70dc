# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 4bb0a523f29c0c2e
code: 4a1ef0658cfbb419
compilers: [cc65, oscar64]
counts: [1, 2, 4]
bytes:
  code: {measured: 266 266 266, base: 266.0}
  data: {measured: 4 4 4, base: 4.0}
  zero_page: {measured: 5 5 5, base: 5.0}
runs:
- model: pal
  worst:
    work: {measured: 26487 52974 105948, per_item: 26487.0}
    cc65: {measured: 58 109 203, base: 11.0, per_item: 48.1}
    oscar64: {measured: 21 54 120, per_item: 23.9, per_pair: 4.2}
  typical:
    work: {measured: 26487 52974 105948, per_item: 26487.0}
    cc65: {measured: 58 109 203, base: 11.0, per_item: 48.1}
    oscar64: {measured: 21 54 120, per_item: 23.9, per_pair: 4.2}
  spread: [100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: 26487 52974 105948, per_item: 26487.0}
    cc65: {measured: 58 109 203, base: 11.0, per_item: 48.1}
    oscar64: {measured: 21 54 120, per_item: 23.9, per_pair: 4.2}
  typical:
    work: {measured: 26487 52974 105948, per_item: 26487.0}
    cc65: {measured: 58 109 203, base: 11.0, per_item: 48.1}
    oscar64: {measured: 21 54 120, per_item: 23.9, per_pair: 4.2}
  spread: [100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100]
