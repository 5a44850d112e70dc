# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 981d3346261d3e8d
code: f930b3cdceb2ce0f
compilers: [cc65, oscar64]
counts: [1, 4, 9, 12]
bytes:
  code: {measured: 1744 1744 1744 1744, base: 1744.0}
  data: {measured: 350 350 350 350, base: 350.0}
  zero_page: {measured: 9 9 9 9, base: 9.0}
runs:
- model: pal
  worst:
    work: {measured: 476 870 1314 1712, base: 388.9, per_item: 108.3}
  typical:
    work: {measured: 346 734 1185 1583, base: 255.8, per_item: 108.6}
  spread: [73 73 73 88 99 100 100, 70 72 85 85 97 100 100, 90 90 97 100 100 100 100, 85 92 93 95 100 100 100]
- model: ntsc
  worst:
    work: {measured: 476 870 1314 1712, base: 388.9, per_item: 108.3}
  typical:
    work: {measured: 346 734 1185 1583, base: 255.8, per_item: 108.6}
  spread: [73 73 73 88 99 100 100, 70 72 85 85 97 100 100, 90 90 97 100 100 100 100, 85 92 93 95 100 100 100]
