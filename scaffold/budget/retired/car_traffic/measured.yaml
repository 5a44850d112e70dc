# The figures of a technique that has left the library, for plans that name it.
sources: a8afae6d8cd012fe
code: be507c1181dc3ed8
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '789', base: 789}
  data: {measured: '62', base: 62}
  zero_page: {measured: '10', base: 10}
runs:
- model: pal
  worst:
    work: {measured: '7013', base: 7013}
    cc65: {measured: '3', base: 3}
    oscar64: {measured: '6', base: 6}
  typical:
    work: {measured: '6070', base: 6070}
    cc65: {measured: '3', base: 3}
    oscar64: {measured: '6', base: 6}
  spread: [74 85 87 89 91 93 100]
- model: ntsc
  worst:
    work: {measured: '7013', base: 7013}
    cc65: {measured: '3', base: 3}
    oscar64: {measured: '6', base: 6}
  typical:
    work: {measured: '6070', base: 6070}
    cc65: {measured: '3', base: 3}
    oscar64: {measured: '6', base: 6}
  spread: [74 85 87 89 91 93 100]
