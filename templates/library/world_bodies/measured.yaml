# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: a8abe2121f6b3f28
code: 12a92199bb61b4cd
compilers: [cc65, oscar64]
counts: [2, 4, 9, 16]
bytes:
  code: {measured: 1747 1815 1985 2223, base: 1679.0, per_item: 34.0}
  data: {measured: 699 731 811 923, base: 667.0, per_item: 16.0}
  zero_page: {measured: 14 14 14 14, base: 14.0}
runs:
- model: pal
  options: {crossings: 16}
  worst:
    work: {measured: 1536 2258 3552 6048, base: 890.0, per_item: 317.2}
    cc65: {measured: 62 62 62 62, base: 62.0}
    oscar64: {measured: 71 71 71 71, base: 71.0}
  typical:
    work: {measured: 587 868 1883 3213, base: 162.0, per_item: 190.4}
    cc65: {measured: 62 62 62 62, base: 62.0}
    oscar64: {measured: 71 71 71 71, base: 71.0}
  spread: [39 40 49 67 81 99 100, 36 38 51 59 75 83 100, 43 52 62 68 79 92 100, 43 52 57 65 71 77 100]
- model: ntsc
  options: {crossings: 16}
  worst:
    work: {measured: 1536 2258 3552 6048, base: 890.0, per_item: 317.2}
    cc65: {measured: 62 62 62 62, base: 62.0}
    oscar64: {measured: 71 71 71 71, base: 71.0}
  typical:
    work: {measured: 587 868 1883 3213, base: 162.0, per_item: 190.4}
    cc65: {measured: 62 62 62 62, base: 62.0}
    oscar64: {measured: 71 71 71 71, base: 71.0}
  spread: [39 40 49 67 81 99 100, 36 38 51 59 75 83 100, 43 52 62 68 79 92 100, 43 52 57 65 71 77 100]
- model: pal
  options: {crossings: 1}
  worst:
    work: {measured: 1551 1822 2874 3698, base: 1268.1, per_item: 157.2}
    cc65: {measured: 62 62 62 62, base: 62.0}
    oscar64: {measured: 71 71 71 71, base: 71.0}
  typical:
    work: {measured: 602 874 1913 3021, base: 236.7, per_item: 176.2}
    cc65: {measured: 62 62 62 62, base: 62.0}
    oscar64: {measured: 71 71 71 71, base: 71.0}
  spread: [40 40 49 67 81 99 100, 45 48 62 73 94 98 100, 56 65 74 81 86 98 100, 70 79 85 88 95 99 100]
- model: ntsc
  options: {crossings: 1}
  worst:
    work: {measured: 1551 1822 2874 3698, base: 1268.1, per_item: 157.2}
    cc65: {measured: 62 62 62 62, base: 62.0}
    oscar64: {measured: 71 71 71 71, base: 71.0}
  typical:
    work: {measured: 602 874 1913 3021, base: 236.7, per_item: 176.2}
    cc65: {measured: 62 62 62 62, base: 62.0}
    oscar64: {measured: 71 71 71 71, base: 71.0}
  spread: [40 40 49 67 81 99 100, 45 48 62 73 94 98 100, 56 65 74 81 86 98 100, 70 79 85 88 95 99 100]
