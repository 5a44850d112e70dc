# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: e6b69983e628c083
code: 1d6e5829df5bfabf
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '660', base: 660}
  data: {measured: '342', base: 342}
  zero_page: {measured: '4', base: 4}
runs:
- model: pal
  worst:
    work: {measured: '10260', base: 10260}
    cc65: {measured: '17', base: 17}
    oscar64: {measured: '23', base: 23}
  typical:
    work: {measured: '5180', base: 5180}
    cc65: {measured: '12', base: 12}
    oscar64: {measured: '15', base: 15}
  spread: [41 47 53 70 100 100 100]
- model: ntsc
  worst:
    work: {measured: '10260', base: 10260}
    cc65: {measured: '17', base: 17}
    oscar64: {measured: '23', base: 23}
  typical:
    work: {measured: '5180', base: 5180}
    cc65: {measured: '12', base: 12}
    oscar64: {measured: '15', base: 15}
  spread: [41 47 53 70 100 100 100]
