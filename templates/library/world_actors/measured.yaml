# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 5cbd44c493792b3b
code: 434e94fece7711e0
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '495', base: 495}
  data: {measured: '160', base: 160}
  zero_page: {measured: '4', base: 4}
runs:
- model: pal
  worst:
    work: {measured: '798', base: 798}
    cc65: {measured: '50', base: 50}
    oscar64: {measured: '53', base: 53}
  typical:
    work: {measured: '464', base: 464}
    cc65: {measured: '50', base: 50}
    oscar64: {measured: '53', base: 53}
  spread: [52 57 65 68 72 92 100]
- model: ntsc
  worst:
    work: {measured: '798', base: 798}
    cc65: {measured: '50', base: 50}
    oscar64: {measured: '53', base: 53}
  typical:
    work: {measured: '464', base: 464}
    cc65: {measured: '50', base: 50}
    oscar64: {measured: '53', base: 53}
  spread: [52 57 65 68 72 92 100]
