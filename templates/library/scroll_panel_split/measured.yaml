# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: b02c35edf8c813bc
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '158', base: 158}
  data: {measured: '11', base: 11}
runs:
- model: pal
  options: {vertical: 0}
  worst:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '225', base: 225}
  typical:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '225', base: 225}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  options: {vertical: 0}
  worst:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '226', base: 226}
  typical:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '226', base: 226}
  spread: [100 100 100 100 100 100 100]
- model: pal
  options: {vertical: 1}
  worst:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '622', base: 622}
  typical:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '616', base: 616}
  spread: [99 99 99 99 100 100 100]
- model: ntsc
  options: {vertical: 1}
  worst:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '629', base: 629}
  typical:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '623', base: 623}
  spread: [99 99 99 99 100 100 100]
