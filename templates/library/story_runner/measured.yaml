# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 50437dd6038353f1
code: 4da66fe7d028abe1
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '2482', base: 2482}
  data: {measured: '56', base: 56}
runs:
- model: pal
  worst:
    work: {measured: '14046', base: 14046}
    cc65: {measured: '2588', base: 2588}
    oscar64: {measured: '58', base: 58}
  typical:
    work: {measured: '14046', base: 14046}
    cc65: {measured: '2588', base: 2588}
    oscar64: {measured: '58', base: 58}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: '13974', base: 13974}
    cc65: {measured: '2696', base: 2696}
    oscar64: {measured: '58', base: 58}
  typical:
    work: {measured: '13974', base: 13974}
    cc65: {measured: '2696', base: 2696}
    oscar64: {measured: '58', base: 58}
  spread: [100 100 100 100 100 100 100]
