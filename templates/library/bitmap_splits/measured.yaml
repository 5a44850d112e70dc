# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: d4e6fdd6e42b6b55
code: b7259e11cb6675c3
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '225', base: 225}
  data: {measured: '30', base: 30}
runs:
- model: pal
  worst:
    work: {measured: '127', base: 127}
    tick: {measured: '222', base: 222}
    interrupts: {measured: '439', base: 439}
    cc65: {measured: '748', base: 748}
    oscar64: {measured: '376', base: 376}
  typical:
    work: {measured: '56', base: 56}
    tick: {measured: '222', base: 222}
    interrupts: {measured: '439', base: 439}
    cc65: {measured: '748', base: 748}
    oscar64: {measured: '368', base: 368}
  spread: [95 95 95 95 100 100 100]
- model: ntsc
  worst:
    work: {measured: '127', base: 127}
    tick: {measured: '222', base: 222}
    interrupts: {measured: '439', base: 439}
    cc65: {measured: '748', base: 748}
    oscar64: {measured: '376', base: 376}
  typical:
    work: {measured: '56', base: 56}
    tick: {measured: '222', base: 222}
    interrupts: {measured: '439', base: 439}
    cc65: {measured: '748', base: 748}
    oscar64: {measured: '368', base: 368}
  spread: [95 95 95 95 100 100 100]
