# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 7eb7dfe3ccd83c2e
code: 43e894d06adf364e
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '2401', base: 2401}
  data: {measured: '337', base: 337}
  zero_page: {measured: '40', base: 40}
runs:
- model: pal
  worst:
    work: {measured: '7651', base: 7651}
    cc65: {measured: '3', base: 3}
    oscar64: {measured: '6', base: 6}
  typical:
    work: {measured: '6479', base: 6479}
    cc65: {measured: '3', base: 3}
    oscar64: {measured: '6', base: 6}
  spread: [79 83 86 88 90 93 100]
- model: ntsc
  worst:
    work: {measured: '7651', base: 7651}
    cc65: {measured: '3', base: 3}
    oscar64: {measured: '6', base: 6}
  typical:
    work: {measured: '6479', base: 6479}
    cc65: {measured: '3', base: 3}
    oscar64: {measured: '6', base: 6}
  spread: [79 83 86 88 90 93 100]
