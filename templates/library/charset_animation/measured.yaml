# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 378b49a61444575d
code: e9532ca0fb75dc42
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '266', base: 266}
  data: {measured: '39', base: 39}
  zero_page: {measured: '4', base: 4}
runs:
- model: pal
  options: {glyphs: 2}
  worst:
    work: {measured: '310', base: 310}
  typical:
    work: {measured: '290', base: 290}
  spread: [93 93 96 98 100 100 100]
- model: ntsc
  options: {glyphs: 2}
  worst:
    work: {measured: '310', base: 310}
  typical:
    work: {measured: '290', base: 290}
  spread: [93 93 96 98 100 100 100]
- model: pal
  options: {glyphs: 1}
  worst:
    work: {measured: '200', base: 200}
  typical:
    work: {measured: '192', base: 192}
  spread: [92 93 98 100 100 100 100]
- model: ntsc
  options: {glyphs: 1}
  worst:
    work: {measured: '200', base: 200}
  typical:
    work: {measured: '192', base: 192}
  spread: [92 93 98 100 100 100 100]
- model: pal
  options: {glyphs: 4}
  worst:
    work: {measured: '534', base: 534}
  typical:
    work: {measured: '498', base: 498}
  spread: [93 93 95 97 100 100 100]
- model: ntsc
  options: {glyphs: 4}
  worst:
    work: {measured: '534', base: 534}
  typical:
    work: {measured: '498', base: 498}
  spread: [93 93 95 97 100 100 100]
