# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: e35afb7ef718aca7
code: b3e7179d8250864c
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '308', base: 308}
  data: {measured: '10', base: 10}
runs:
- model: pal
  worst:
    work: {measured: '364', base: 364}
    tick: {measured: '89', base: 89}
    cc65: {measured: '31668', base: 31668}
    oscar64: {measured: '33512', base: 33512}
  typical:
    work: {measured: '262', base: 262}
    tick: {measured: '89', base: 89}
    cc65: {measured: '31668', base: 31668}
    oscar64: {measured: '33489', base: 33489}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: '364', base: 364}
    tick: {measured: '89', base: 89}
    cc65: {measured: '31668', base: 31668}
    oscar64: {measured: '33512', base: 33512}
  typical:
    work: {measured: '262', base: 262}
    tick: {measured: '89', base: 89}
    cc65: {measured: '31668', base: 31668}
    oscar64: {measured: '33489', base: 33489}
  spread: [100 100 100 100 100 100 100]
