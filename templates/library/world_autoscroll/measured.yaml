# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 82c72f980b8daba1
code: 2ddc35a14fe2f414
compilers: [cc65, oscar64]
counts: [0, 1, 2]
bytes:
  code: {measured: 1713 1713 1713, base: 1713.0}
  data: {measured: 3218 3218 3218, base: 3218.0}
  zero_page: {measured: 37 37 37, base: 37.0}
runs:
- model: pal
  options: {panel_row: 21, speed: 2}
  worst:
    work: {measured: 3180 3703 3705, base: 3266.8, per_item: 262.5}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 2839 2981 3115, base: 2840.3, per_item: 138.0}
    cc65: {measured: 3 67 110, base: 6.5, per_item: 53.5}
    oscar64: {measured: 6 46 25, base: 16.2, per_item: 9.5}
  spread: [84 89 90 100 100 100 100, 73 78 84 90 94 100 100, 73 84 90 93 99 100 100]
- model: ntsc
  options: {panel_row: 21, speed: 2}
  worst:
    work: {measured: 3180 3703 3705, base: 3266.8, per_item: 262.5}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 2839 2981 3115, base: 2840.3, per_item: 138.0}
    cc65: {measured: 3 67 110, base: 6.5, per_item: 53.5}
    oscar64: {measured: 6 46 25, base: 16.2, per_item: 9.5}
  spread: [84 89 90 100 100 100 100, 73 78 84 90 94 100 100, 73 84 90 93 99 100 100]
- model: pal
  options: {panel_row: 21, speed: 1}
  worst:
    work: {measured: 1883 2411 2411, base: 1971.0, per_item: 264.0}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 1638 1819 1821, base: 1667.8, per_item: 91.5}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  spread: [65 76 95 96 97 99 100, 52 70 76 82 96 99 100, 56 74 80 94 97 99 100]
- model: ntsc
  options: {panel_row: 21, speed: 1}
  worst:
    work: {measured: 1883 2411 2411, base: 1971.0, per_item: 264.0}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 1638 1819 1821, base: 1667.8, per_item: 91.5}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  spread: [65 76 95 96 97 99 100, 52 70 76 82 96 99 100, 56 74 80 94 97 99 100]
- model: pal
  options: {panel_row: 21, speed: 3}
  worst:
    work: {measured: 3943 4471 4471, base: 4031.0, per_item: 264.0}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 3862 3881 3969, base: 3862.0, per_item: 19.0, per_pair: 69.0}
    cc65: {measured: 3 24 110, base: 3.0, per_item: 21.0, per_pair: 65.0}
    oscar64: {measured: 6 25 69, base: 6.0, per_item: 19.0, per_pair: 25.0}
  spread: [82 96 98 99 99 99 100, 74 87 88 94 98 99 100, 74 88 95 98 99 99 100]
- model: ntsc
  options: {panel_row: 21, speed: 3}
  worst:
    work: {measured: 3943 4471 4471, base: 4031.0, per_item: 264.0}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 3862 3881 3969, base: 3862.0, per_item: 19.0, per_pair: 69.0}
    cc65: {measured: 3 24 110, base: 3.0, per_item: 21.0, per_pair: 65.0}
    oscar64: {measured: 6 25 69, base: 6.0, per_item: 19.0, per_pair: 25.0}
  spread: [82 96 98 99 99 99 100, 74 87 88 94 98 99 100, 74 88 95 98 99 99 100]
- model: pal
  options: {panel_row: 21, speed: 4}
  worst:
    work: {measured: 5752 6276 6276, base: 5839.3, per_item: 262.0}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 5732 5752 5715, base: 5733.0}
    cc65: {measured: 3 24 110, base: 3.0, per_item: 21.0, per_pair: 65.0}
    oscar64: {measured: 6 25 69, base: 6.0, per_item: 19.0, per_pair: 25.0}
  spread: [89 95 100 100 100 100 100, 82 90 92 95 99 100 100, 82 92 95 99 100 100 100]
- model: ntsc
  options: {panel_row: 21, speed: 4}
  worst:
    work: {measured: 5752 6276 6276, base: 5839.3, per_item: 262.0}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 5732 5752 5715, base: 5733.0}
    cc65: {measured: 3 24 110, base: 3.0, per_item: 21.0, per_pair: 65.0}
    oscar64: {measured: 6 25 69, base: 6.0, per_item: 19.0, per_pair: 25.0}
  spread: [89 95 100 100 100 100 100, 82 90 92 95 99 100 100, 82 92 95 99 100 100 100]
- model: pal
  options: {panel_row: 20, speed: 3}
  worst:
    work: {measured: 3817 4347 4347, base: 3905.3, per_item: 265.0}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 3673 3746 3861, base: 3673.0, per_item: 73.0, per_pair: 42.0}
    cc65: {measured: 3 24 110, base: 3.0, per_item: 21.0, per_pair: 65.0}
    oscar64: {measured: 6 25 69, base: 6.0, per_item: 19.0, per_pair: 25.0}
  spread: [82 95 97 98 99 99 100, 73 85 87 93 97 99 100, 73 87 94 97 98 99 100]
- model: ntsc
  options: {panel_row: 20, speed: 3}
  worst:
    work: {measured: 3817 4347 4347, base: 3905.3, per_item: 265.0}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 3673 3746 3861, base: 3673.0, per_item: 73.0, per_pair: 42.0}
    cc65: {measured: 3 24 110, base: 3.0, per_item: 21.0, per_pair: 65.0}
    oscar64: {measured: 6 25 69, base: 6.0, per_item: 19.0, per_pair: 25.0}
  spread: [82 95 97 98 99 99 100, 73 85 87 93 97 99 100, 73 87 94 97 98 99 100]
