# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 93eecfc03c6b3f42
code: 5b6d4e7d211899c3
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
    interrupts: {measured: '233', base: 233}
  typical:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '233', base: 233}
  spread: [100 100 100 100 100 100 100]
- model: ntsc
  options: {own_background: 1, vertical: 0}
  worst:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '237', base: 237}
  typical:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '237', base: 237}
  spread: [100 100 100 100 100 100 100]
- model: pal
  options: {own_background: 1, vertical: 1}
  worst:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '621', base: 621}
  typical:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '615', base: 615}
  spread: [99 99 99 99 100 100 100]
- model: ntsc
  options: {own_background: 1, vertical: 1}
  worst:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '631', base: 631}
  typical:
    tick: {measured: '59', base: 59}
    interrupts: {measured: '622', base: 622}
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
