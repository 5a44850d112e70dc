# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 9806ce225c3ad032
code: 5b75c70ec1272b8e
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '1100', base: 1100}
  data: {measured: '685', base: 685}
  zero_page: {measured: '8', base: 8}
runs:
- model: pal
  options: {in_interrupt: 0}
  worst:
    work: {measured: '427', base: 427}
  typical:
    work: {measured: '345', base: 345}
  spread: [76 80 81 84 91 95 100]
- model: ntsc
  options: {in_interrupt: 0}
  worst:
    work: {measured: '427', base: 427}
  typical:
    work: {measured: '333', base: 333}
  spread: [29 77 79 82 90 95 100]
- model: pal
  options: {in_interrupt: 1}
  worst:
    tick: {measured: '417', base: 417}
  typical:
    tick: {measured: '345', base: 345}
  spread: [78 82 83 86 93 97 100]
- model: ntsc
  options: {in_interrupt: 1}
  worst:
    tick: {measured: '427', base: 427}
  typical:
    tick: {measured: '334', base: 334}
  spread: [29 78 80 82 90 94 100]
