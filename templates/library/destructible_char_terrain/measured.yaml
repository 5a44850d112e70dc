# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 456ddb454139db7d
code: 2f8ef76471d9b6cc
compilers: [cc65, oscar64]
counts: [1, 4, 8, 16]
bytes:
  code: {measured: 1536 1536 1536 1536, base: 1536.0}
  data: {measured: 13635 13635 13635 13635, base: 13635.0}
  zero_page: {measured: 27 27 27 27, base: 27.0}
runs:
- model: pal
  options: {double_buffer: 0}
  worst:
    work: {measured: 706 2200 4400 8800, base: 94.8, per_item: 542.3}
    cc65: {measured: 64 223 435 859, base: 11.0, per_item: 53.0}
    oscar64: {measured: 21 126 385 769, per_item: 47.2}
  typical:
    work: {measured: 358 1156 2312 4624, base: 41.9, per_item: 285.6}
    cc65: {measured: 64 223 435 859, base: 11.0, per_item: 53.0}
    oscar64: {measured: 21 126 385 769, per_item: 47.2}
  spread: [55 55 55 64 100 100 100, 57 57 57 66 100 100 100, 57 57 57 65 100 100 100, 57 57 57 65 100 100 100]
- model: ntsc
  options: {double_buffer: 0}
  worst:
    work: {measured: 706 2200 4400 8800, base: 94.8, per_item: 542.3}
    cc65: {measured: 64 223 435 859, base: 11.0, per_item: 53.0}
    oscar64: {measured: 21 126 385 769, per_item: 47.2}
  typical:
    work: {measured: 358 1156 2312 4624, base: 41.9, per_item: 285.6}
    cc65: {measured: 64 223 435 859, base: 11.0, per_item: 53.0}
    oscar64: {measured: 21 126 385 769, per_item: 47.2}
  spread: [55 55 55 64 100 100 100, 57 57 57 66 100 100 100, 57 57 57 65 100 100 100, 57 57 57 65 100 100 100]
- model: pal
  options: {double_buffer: 1}
  worst:
    work: {measured: 1024 3154 6308 12616, base: 143.1, per_item: 776.9}
    cc65: {measured: 64 223 435 859, base: 11.0, per_item: 53.0}
    oscar64: {measured: 21 126 385 769, per_item: 47.2}
  typical:
    work: {measured: 392 1258 2516 5032, base: 47.1, per_item: 310.7}
    cc65: {measured: 64 223 435 859, base: 11.0, per_item: 53.0}
    oscar64: {measured: 21 126 385 769, per_item: 47.2}
  spread: [42 42 42 54 100 100 100, 44 44 44 55 100 100 100, 44 44 44 55 100 100 100, 44 44 44 55 100 100 100]
- model: ntsc
  options: {double_buffer: 1}
  worst:
    work: {measured: 1024 3154 6308 12616, base: 143.1, per_item: 776.9}
    cc65: {measured: 64 223 435 859, base: 11.0, per_item: 53.0}
    oscar64: {measured: 21 126 385 769, per_item: 47.2}
  typical:
    work: {measured: 392 1258 2516 5032, base: 47.1, per_item: 310.7}
    cc65: {measured: 64 223 435 859, base: 11.0, per_item: 53.0}
    oscar64: {measured: 21 126 385 769, per_item: 47.2}
  spread: [42 42 42 54 100 100 100, 44 44 44 55 100 100 100, 44 44 44 55 100 100 100, 44 44 44 55 100 100 100]
