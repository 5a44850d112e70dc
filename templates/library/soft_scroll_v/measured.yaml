# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 088cd5601b7cb09b
compilers: [cc65, oscar64]
counts: [1]
bytes:
  code: {measured: '1506', base: 1506}
  data: {measured: '2193', base: 2193}
  zero_page: {measured: '10', base: 10}
runs:
- model: pal
  options: {max_speed: 2}
  worst:
    work: {measured: '2911', base: 2911}
  typical:
    work: {measured: '2671', base: 2671}
  spread: [84 91 92 100 100 100 100]
- model: ntsc
  options: {max_speed: 2}
  worst:
    work: {measured: '2911', base: 2911}
  typical:
    work: {measured: '2671', base: 2671}
  spread: [84 91 92 100 100 100 100]
- model: pal
  options: {max_speed: 1}
  worst:
    work: {measured: '1772', base: 1772}
  typical:
    work: {measured: '1412', base: 1412}
  spread: [71 80 80 85 100 100 100]
- model: ntsc
  options: {max_speed: 1}
  worst:
    work: {measured: '1772', base: 1772}
  typical:
    work: {measured: '1412', base: 1412}
  spread: [71 80 80 85 100 100 100]
- model: pal
  options: {max_speed: 3}
  worst:
    work: {measured: '4151', base: 4151}
  typical:
    work: {measured: '3629', base: 3629}
  spread: [64 80 91 94 96 100 100]
- model: ntsc
  options: {max_speed: 3}
  worst:
    work: {measured: '4151', base: 4151}
  typical:
    work: {measured: '3629', base: 3629}
  spread: [64 80 91 94 96 100 100]
- model: pal
  options: {max_speed: 4}
  worst:
    work: {measured: '5406', base: 5406}
  typical:
    work: {measured: '5387', base: 5387}
  spread: [90 92 100 100 100 100 100]
- model: ntsc
  options: {max_speed: 4}
  worst:
    work: {measured: '5406', base: 5406}
  typical:
    work: {measured: '5387', base: 5387}
  spread: [90 92 100 100 100 100 100]
- model: pal
  options: {max_speed: 8}
  worst:
    work: {measured: '10355', base: 10355}
  typical:
    work: {measured: '10139', base: 10139}
  spread: [97 98 98 99 100 100 100]
- model: ntsc
  options: {max_speed: 8}
  worst:
    work: {measured: '10355', base: 10355}
  typical:
    work: {measured: '10139', base: 10139}
  spread: [97 98 98 99 100 100 100]
