# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: a33ffa1412fe6e67
code: 23fdc035bfca81b8
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '712', base: 712}
  data: {measured: '342', base: 342}
  zero_page: {measured: '4', base: 4}
runs:
- model: pal
  worst:
    work: {measured: '10283', base: 10283}
    cc65: {measured: '17', base: 17}
    oscar64: {measured: '23', base: 23}
  typical:
    work: {measured: '5203', base: 5203}
    cc65: {measured: '12', base: 12}
    oscar64: {measured: '15', base: 15}
  spread: [41 47 53 70 100 100 100]
- model: ntsc
  worst:
    work: {measured: '10283', base: 10283}
    cc65: {measured: '17', base: 17}
    oscar64: {measured: '23', base: 23}
  typical:
    work: {measured: '5203', base: 5203}
    cc65: {measured: '12', base: 12}
    oscar64: {measured: '15', base: 15}
  spread: [41 47 53 70 100 100 100]
