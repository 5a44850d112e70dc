# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 8b3c5e66fc7d4b6b
code: 82cc4b0755c2eec0
compilers: [cc65, oscar64]
counts: [0, 1, 2]
bytes:
  code: {measured: 1701 1701 1701, base: 1701.0}
  data: {measured: 3218 3218 3218, base: 3218.0}
  zero_page: {measured: 35 35 35, base: 35.0}
runs:
- model: pal
  options: {panel_row: 21, speed: 2}
  worst:
    work: {measured: 3173 3697 3699, base: 3260.0, per_item: 263.0}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 2831 2972 3106, base: 2832.2, per_item: 137.5}
    cc65: {measured: 3 67 110, base: 6.5, per_item: 53.5}
    oscar64: {measured: 6 46 25, base: 16.2, per_item: 9.5}
  spread: [84 89 90 100 100 100 100, 73 78 84 90 94 100 100, 73 83 90 93 99 100 100]
- model: ntsc
  options: {panel_row: 21, speed: 2}
  worst:
    work: {measured: 3173 3697 3699, base: 3260.0, per_item: 263.0}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 2831 2972 3106, base: 2832.2, per_item: 137.5}
    cc65: {measured: 3 67 110, base: 6.5, per_item: 53.5}
    oscar64: {measured: 6 46 25, base: 16.2, per_item: 9.5}
  spread: [84 89 90 100 100 100 100, 73 78 84 90 94 100 100, 73 83 90 93 99 100 100]
- model: pal
  options: {panel_row: 21, speed: 1}
  worst:
    work: {measured: 1876 2405 2405, base: 1964.2, per_item: 264.5}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 1631 1811 1813, base: 1660.7, per_item: 91.0}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  spread: [65 76 95 96 97 99 100, 52 70 76 82 96 99 100, 56 74 80 94 97 99 100]
- model: ntsc
  options: {panel_row: 21, speed: 1}
  worst:
    work: {measured: 1876 2405 2405, base: 1964.2, per_item: 264.5}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 1631 1811 1813, base: 1660.7, per_item: 91.0}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  spread: [65 76 95 96 97 99 100, 52 70 76 82 96 99 100, 56 74 80 94 97 99 100]
- model: pal
  options: {panel_row: 21, speed: 3}
  worst:
    work: {measured: 3936 4465 4465, base: 4024.2, per_item: 264.5}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 3854 3872 3961, base: 3854.0, per_item: 18.0, per_pair: 71.0}
    cc65: {measured: 3 24 110, base: 3.0, per_item: 21.0, per_pair: 65.0}
    oscar64: {measured: 6 25 69, base: 6.0, per_item: 19.0, per_pair: 25.0}
  spread: [82 96 98 99 99 99 100, 74 87 88 94 98 99 100, 74 88 95 98 99 99 100]
- model: ntsc
  options: {panel_row: 21, speed: 3}
  worst:
    work: {measured: 3936 4465 4465, base: 4024.2, per_item: 264.5}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 3854 3872 3961, base: 3854.0, per_item: 18.0, per_pair: 71.0}
    cc65: {measured: 3 24 110, base: 3.0, per_item: 21.0, per_pair: 65.0}
    oscar64: {measured: 6 25 69, base: 6.0, per_item: 19.0, per_pair: 25.0}
  spread: [82 96 98 99 99 99 100, 74 87 88 94 98 99 100, 74 88 95 98 99 99 100]
- model: pal
  options: {panel_row: 21, speed: 4}
  worst:
    work: {measured: 5753 6270 6270, base: 5839.2, per_item: 258.5}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 5724 5744 5707, base: 5725.0}
    cc65: {measured: 3 24 110, base: 3.0, per_item: 21.0, per_pair: 65.0}
    oscar64: {measured: 6 25 69, base: 6.0, per_item: 19.0, per_pair: 25.0}
  spread: [89 95 100 100 100 100 100, 82 90 92 95 99 100 100, 82 92 95 99 100 100 100]
- model: ntsc
  options: {panel_row: 21, speed: 4}
  worst:
    work: {measured: 5753 6270 6270, base: 5839.2, per_item: 258.5}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 5724 5744 5707, base: 5725.0}
    cc65: {measured: 3 24 110, base: 3.0, per_item: 21.0, per_pair: 65.0}
    oscar64: {measured: 6 25 69, base: 6.0, per_item: 19.0, per_pair: 25.0}
  spread: [89 95 100 100 100 100 100, 82 90 92 95 99 100 100, 82 92 95 99 100 100 100]
- model: pal
  options: {panel_row: 20, speed: 3}
  worst:
    work: {measured: 3810 4339 4339, base: 3898.2, per_item: 264.5}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 3665 3742 3853, base: 3665.0, per_item: 77.0, per_pair: 34.0}
    cc65: {measured: 3 24 110, base: 3.0, per_item: 21.0, per_pair: 65.0}
    oscar64: {measured: 6 25 69, base: 6.0, per_item: 19.0, per_pair: 25.0}
  spread: [82 95 97 98 99 99 100, 73 85 87 93 97 99 100, 73 87 94 97 98 99 100]
- model: ntsc
  options: {panel_row: 20, speed: 3}
  worst:
    work: {measured: 3810 4339 4339, base: 3898.2, per_item: 264.5}
    cc65: {measured: 3 24 24, base: 6.5, per_item: 10.5}
    oscar64: {measured: 6 25 25, base: 9.2, per_item: 9.5}
  typical:
    work: {measured: 3665 3742 3853, base: 3665.0, per_item: 77.0, per_pair: 34.0}
    cc65: {measured: 3 24 110, base: 3.0, per_item: 21.0, per_pair: 65.0}
    oscar64: {measured: 6 25 69, base: 6.0, per_item: 19.0, per_pair: 25.0}
  spread: [82 95 97 98 99 99 100, 73 85 87 93 97 99 100, 73 87 94 97 98 99 100]
