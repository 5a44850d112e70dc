# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 23eb55f13cb38290
code: 16fd240a8915b9f9
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '1216', base: 1216}
  data: {measured: '2169', base: 2169}
  zero_page: {measured: '11', base: 11}
runs:
- model: pal
  options: {max_speed: 2}
  worst:
    work: {measured: '2792', base: 2792}
  typical:
    work: {measured: '2607', base: 2607}
  spread: [88 93 94 100 100 100 100]
- model: ntsc
  options: {max_speed: 2}
  worst:
    work: {measured: '2792', base: 2792}
  typical:
    work: {measured: '2607', base: 2607}
  spread: [88 93 94 100 100 100 100]
- model: pal
  options: {max_speed: 1}
  worst:
    work: {measured: '1503', base: 1503}
  typical:
    work: {measured: '1478', base: 1478}
  spread: [81 92 98 99 100 100 100]
- model: ntsc
  options: {max_speed: 1}
  worst:
    work: {measured: '1503', base: 1503}
  typical:
    work: {measured: '1478', base: 1478}
  spread: [81 92 98 99 100 100 100]
- model: pal
  options: {max_speed: 3}
  worst:
    work: {measured: '3989', base: 3989}
  typical:
    work: {measured: '3732', base: 3732}
  spread: [62 81 96 98 99 100 100]
- model: ntsc
  options: {max_speed: 3}
  worst:
    work: {measured: '3989', base: 3989}
  typical:
    work: {measured: '3732', base: 3732}
  spread: [62 81 96 98 99 100 100]
- model: pal
  options: {max_speed: 4}
  worst:
    work: {measured: '5232', base: 5232}
  typical:
    work: {measured: '5219', base: 5219}
  spread: [92 95 100 100 100 100 100]
- model: ntsc
  options: {max_speed: 4}
  worst:
    work: {measured: '5232', base: 5232}
  typical:
    work: {measured: '5219', base: 5219}
  spread: [92 95 100 100 100 100 100]
- model: pal
  options: {max_speed: 8}
  worst:
    work: {measured: '10147', base: 10147}
  typical:
    work: {measured: '9931', base: 9931}
  spread: [97 97 98 99 100 100 100]
- model: ntsc
  options: {max_speed: 8}
  worst:
    work: {measured: '10147', base: 10147}
  typical:
    work: {measured: '9931', base: 9931}
  spread: [97 97 98 99 100 100 100]
