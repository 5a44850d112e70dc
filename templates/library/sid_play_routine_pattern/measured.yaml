# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: ddaf2cdac615242e
code: 979a6c1d8acacbd4
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '1190', base: 1190}
  data: {measured: '686', base: 686}
  zero_page: {measured: '8', base: 8}
runs:
- model: pal
  options: {in_interrupt: 0}
  worst:
    work: {measured: '425', base: 425}
  typical:
    work: {measured: '343', base: 343}
  spread: [76 80 81 83 90 94 100]
- model: ntsc
  options: {in_interrupt: 0}
  worst:
    work: {measured: '425', base: 425}
  typical:
    work: {measured: '332', base: 332}
  spread: [29 77 79 82 89 95 100]
- model: pal
  options: {in_interrupt: 1}
  worst:
    tick: {measured: '421', base: 421}
  typical:
    tick: {measured: '350', base: 350}
  spread: [78 82 83 86 93 97 100]
- model: ntsc
  options: {in_interrupt: 1}
  worst:
    tick: {measured: '432', base: 432}
  typical:
    tick: {measured: '339', base: 339}
  spread: [31 78 80 82 90 93 100]
