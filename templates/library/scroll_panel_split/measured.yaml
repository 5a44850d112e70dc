# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 7c5123fe7181f729
code: 2abb3d462fa6d0f8
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '163', base: 163}
  data: {measured: '11', base: 11}
runs:
- model: pal
  options: {own_background: 1, vertical: 0}
  worst:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '234', base: 234}
  typical:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '234', base: 234}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  options: {own_background: 1, vertical: 0}
  worst:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '235', base: 235}
  typical:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '235', base: 235}
  spread: [100 100 100 100 100 100 100]
- model: pal
  options: {own_background: 1, vertical: 1}
  worst:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '622', base: 622}
  typical:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '616', base: 616}
  spread: [99 99 99 99 100 100 100]
- model: ntsc
  options: {own_background: 1, vertical: 1}
  worst:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '629', base: 629}
  typical:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '623', base: 623}
  spread: [99 99 99 99 100 100 100]
- model: pal
  options: {own_background: 0, vertical: 0}
  worst:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '124', base: 124}
  typical:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '124', base: 124}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  options: {own_background: 0, vertical: 0}
  worst:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '124', base: 124}
  typical:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '124', base: 124}
  spread: [100 100 100 100 100 100 100]
