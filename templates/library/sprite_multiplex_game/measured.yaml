# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: de5ec49301c1afe4
compilers: [cc65, oscar64]
counts: [4, 8, 9, 16, 24]
bytes:
  code: {measured: 1226 1294 1311 1430 1566, base: 1158.0, per_item: 17.0}
  data: {measured: 251 323 341 467 611, base: 179.0, per_item: 18.0}
  zero_page: {measured: 21 25 26 33 41, base: 17.0, per_item: 1.0}
runs:
- model: pal
  options: {camera: 0}
  worst:
    work: {measured: 572 1176 1082 2144 2938, base: 124.9, per_item: 119.5}
    tick: {measured: 273 463 498 502 492, base: 350.6, per_item: 7.8}
    interrupts: {measured: 0 0 251 841 2162, per_pair: 7.6}
  typical:
    work: {measured: 488 822 913 1605 2406, base: 138.9, per_item: 83.2, per_pair: 1.0}
    tick: {measured: 253 400 448 486 456, base: 308.6, per_item: 8.2}
    interrupts: {measured: 0 0 236 876 1952, per_pair: 7.0}
  spread: [88 88 88 89 90 99 100, 75 75 75 77 80 88 100, 85 87 88 89 94 98 100, 82 85 86 88 94 95 100, 85 86 90 93 95 99 100]
- model: ntsc
  options: {camera: 0}
  worst:
    work: {measured: 572 1176 1082 2144 2938, base: 124.9, per_item: 119.5}
    tick: {measured: 273 462 497 503 492, base: 349.9, per_item: 7.8}
    interrupts: {measured: 0 0 246 835 2158, per_pair: 7.6}
  typical:
    work: {measured: 488 822 913 1605 2400, base: 66.6, per_item: 96.6}
    tick: {measured: 253 400 448 497 495, base: 294.0, per_item: 10.2}
    interrupts: {measured: 0 0 235 856 1925, per_pair: 6.9}
  spread: [88 88 88 89 90 99 100, 75 75 75 77 80 88 100, 85 87 88 90 94 98 100, 83 84 86 88 93 94 100, 85 85 90 93 95 99 100]
- model: pal
  options: {camera: 1}
  worst:
    work: {measured: 637 1306 1228 2419 3312, base: 131.1, per_item: 135.2}
    tick: {measured: 272 463 493 503 492, base: 348.3, per_item: 7.9}
    interrupts: {measured: 0 0 251 842 2162, per_pair: 7.6}
  typical:
    work: {measured: 553 952 1056 1879 2783, base: 68.3, per_item: 112.8}
    tick: {measured: 252 400 483 493 456, base: 320.6, per_item: 7.9}
    interrupts: {measured: 0 0 201 871 1952, per_pair: 7.0}
  spread: [89 89 89 90 91 99 100, 76 76 77 78 82 88 100, 86 88 89 90 94 98 100, 84 86 87 89 94 95 100, 86 87 90 93 96 99 100]
- model: ntsc
  options: {camera: 1}
  worst:
    work: {measured: 637 1306 1225 2419 3315, base: 128.9, per_item: 135.4}
    tick: {measured: 272 461 497 503 492, base: 348.9, per_item: 7.9}
    interrupts: {measured: 0 0 245 836 2201, per_pair: 7.7}
  typical:
    work: {measured: 553 952 1059 1879 2780, base: 70.5, per_item: 112.6}
    tick: {measured: 252 400 448 497 496, base: 293.0, per_item: 10.3}
    interrupts: {measured: 0 0 231 855 1900, per_pair: 6.9}
  spread: [89 89 89 90 91 99 100, 77 77 77 79 82 89 100, 86 88 89 90 94 98 100, 84 86 87 89 94 95 100, 85 86 90 93 95 99 100]
