# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 3f3f73f1254402ce
code: 465493cba1e48c94
compilers: [cc65, oscar64]
counts: [0, 1, 2]
bytes:
  code: {measured: 3945 3945 3945, base: 3945.0}
  data: {measured: 3530 3530 3530, base: 3530.0}
  zero_page: {measured: 34 34 34, base: 34.0}
runs:
- model: pal
  options: {across: 1, colour: 1, down: 1, speed: 2}
  worst:
    work: {measured: 5624 6200 6236, base: 5714.0, per_item: 306.0}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 16 17, base: 15.8, per_item: 0.5}
  typical:
    work: {measured: 5368 5426 5561, base: 5368.0, per_item: 58.0, per_pair: 77.0}
    cc65: {measured: 18 61 104, base: 18.0, per_item: 43.0}
    oscar64: {measured: 16 37 61, base: 16.0, per_item: 21.0, per_pair: 3.0}
  spread: [62 94 96 98 99 100 100, 57 87 90 94 98 99 100, 59 89 93 97 98 100 100]
- model: ntsc
  options: {across: 1, colour: 1, down: 1, speed: 2}
  worst:
    work: {measured: 5624 6200 6236, base: 5714.0, per_item: 306.0}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 16 17, base: 15.8, per_item: 0.5}
  typical:
    work: {measured: 5368 5426 5561, base: 5368.0, per_item: 58.0, per_pair: 77.0}
    cc65: {measured: 18 61 104, base: 18.0, per_item: 43.0}
    oscar64: {measured: 16 37 61, base: 16.0, per_item: 21.0, per_pair: 3.0}
  spread: [62 94 96 98 99 100 100, 57 87 90 94 98 99 100, 59 89 93 97 98 100 100]
- model: pal
  options: {across: 1, colour: 1, down: 1, speed: 4}
  worst:
    work: {measured: 10286 10802 10838, base: 10366.0, per_item: 276.0}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 17 17, base: 16.2, per_item: 0.5}
  typical:
    work: {measured: 10135 10266 10413, base: 10135.0, per_item: 131.0, per_pair: 16.0}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 17 17, base: 16.2, per_item: 0.5}
  spread: [77 97 99 100 100 100 100, 74 94 95 97 99 100 100, 76 95 97 99 100 100 100]
- model: ntsc
  options: {across: 1, colour: 1, down: 1, speed: 4}
  worst:
    work: {measured: 10286 10802 10838, base: 10366.0, per_item: 276.0}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 17 17, base: 16.2, per_item: 0.5}
  typical:
    work: {measured: 10135 10266 10413, base: 10135.0, per_item: 131.0, per_pair: 16.0}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 17 17, base: 16.2, per_item: 0.5}
  spread: [77 97 99 100 100 100 100, 74 94 95 97 99 100 100, 76 95 97 99 100 100 100]
- model: pal
  options: {across: 1, colour: 1, down: 1, speed: 1}
  worst:
    work: {measured: 5621 5765 5907, base: 5621.3, per_item: 143.0}
    cc65: {measured: 18 61 104, base: 18.0, per_item: 43.0}
    oscar64: {measured: 16 37 61, base: 16.0, per_item: 21.0, per_pair: 3.0}
  typical:
    work: {measured: 2678 2745 3018, base: 2678.0, per_item: 67.0, per_pair: 206.0}
    cc65: {measured: 18 18 104, base: 18.0, per_pair: 86.0}
    oscar64: {measured: 16 17 61, base: 16.0, per_item: 1.0, per_pair: 43.0}
  spread: [26 47 49 52 90 100 100, 26 47 50 59 87 98 100, 27 48 55 58 84 97 100]
- model: ntsc
  options: {across: 1, colour: 1, down: 1, speed: 1}
  worst:
    work: {measured: 5621 5765 5907, base: 5621.3, per_item: 143.0}
    cc65: {measured: 18 61 104, base: 18.0, per_item: 43.0}
    oscar64: {measured: 16 37 61, base: 16.0, per_item: 21.0, per_pair: 3.0}
  typical:
    work: {measured: 2678 2745 3018, base: 2678.0, per_item: 67.0, per_pair: 206.0}
    cc65: {measured: 18 18 104, base: 18.0, per_pair: 86.0}
    oscar64: {measured: 16 17 61, base: 16.0, per_item: 1.0, per_pair: 43.0}
  spread: [26 47 49 52 90 100 100, 26 47 50 59 87 98 100, 27 48 55 58 84 97 100]
- model: pal
  options: {across: 1, colour: 0, down: 1, speed: 2}
  worst:
    work: {measured: 4211 4662 4698, base: 4280.2, per_item: 243.5}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 16 17, base: 15.8, per_item: 0.5}
  typical:
    work: {measured: 3499 3671 3882, base: 3499.0, per_item: 172.0, per_pair: 39.0}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 37 17, base: 22.8, per_item: 0.5}
  spread: [60 83 86 97 100 100 100, 55 77 82 89 94 100 100, 56 80 85 91 98 100 100]
- model: ntsc
  options: {across: 1, colour: 0, down: 1, speed: 2}
  worst:
    work: {measured: 4211 4662 4698, base: 4280.2, per_item: 243.5}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 16 17, base: 15.8, per_item: 0.5}
  typical:
    work: {measured: 3499 3671 3882, base: 3499.0, per_item: 172.0, per_pair: 39.0}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 37 17, base: 22.8, per_item: 0.5}
  spread: [60 83 86 97 100 100 100, 55 77 82 89 94 100 100, 56 80 85 91 98 100 100]
- model: pal
  options: {across: 1, colour: 1, down: 0, speed: 2}
  worst:
    work: {measured: 4817 5470 5506, base: 4919.8, per_item: 344.5}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 16 17, base: 15.8, per_item: 0.5}
  typical:
    work: {measured: 4664 4684 4815, base: 4664.0, per_item: 20.0, per_pair: 111.0}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 16 17, base: 15.8, per_item: 0.5}
  spread: [44 91 97 99 100 100 100, 40 81 88 94 98 100 100, 41 82 93 97 99 100 100]
- model: ntsc
  options: {across: 1, colour: 1, down: 0, speed: 2}
  worst:
    work: {measured: 4817 5470 5506, base: 4919.8, per_item: 344.5}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 16 17, base: 15.8, per_item: 0.5}
  typical:
    work: {measured: 4664 4684 4815, base: 4664.0, per_item: 20.0, per_pair: 111.0}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 16 17, base: 15.8, per_item: 0.5}
  spread: [44 91 97 99 100 100 100, 40 81 88 94 98 100 100, 41 82 93 97 99 100 100]
- model: pal
  options: {across: 1, colour: 0, down: 0, speed: 2}
  worst:
    work: {measured: 3556 4007 4043, base: 3625.2, per_item: 243.5}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 16 17, base: 15.8, per_item: 0.5}
  typical:
    work: {measured: 2957 3088 3406, base: 2957.0, per_item: 131.0, per_pair: 187.0}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 16 17, base: 15.8, per_item: 0.5}
  spread: [52 83 86 98 100 100 100, 47 75 82 88 95 100 100, 48 79 86 90 98 100 100]
- model: ntsc
  options: {across: 1, colour: 0, down: 0, speed: 2}
  worst:
    work: {measured: 3556 4007 4043, base: 3625.2, per_item: 243.5}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 16 17, base: 15.8, per_item: 0.5}
  typical:
    work: {measured: 2957 3088 3406, base: 2957.0, per_item: 131.0, per_pair: 187.0}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 16 17, base: 15.8, per_item: 0.5}
  spread: [52 83 86 98 100 100 100, 47 75 82 88 95 100 100, 48 79 86 90 98 100 100]
- model: pal
  options: {across: 0, colour: 1, down: 1, speed: 2}
  worst:
    work: {measured: 5108 5761 5797, base: 5210.8, per_item: 344.5}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 16 17, base: 15.8, per_item: 0.5}
  typical:
    work: {measured: 4849 4906 4984, base: 4849.0, per_item: 57.0, per_pair: 21.0}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 16 17, base: 15.8, per_item: 0.5}
  spread: [24 86 96 98 100 100 100, 23 77 87 92 97 99 100, 25 77 91 96 98 100 100]
- model: ntsc
  options: {across: 0, colour: 1, down: 1, speed: 2}
  worst:
    work: {measured: 5108 5761 5797, base: 5210.8, per_item: 344.5}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 16 17, base: 15.8, per_item: 0.5}
  typical:
    work: {measured: 4849 4906 4984, base: 4849.0, per_item: 57.0, per_pair: 21.0}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 16 17, base: 15.8, per_item: 0.5}
  spread: [24 86 96 98 100 100 100, 23 77 87 92 97 99 100, 25 77 91 96 98 100 100]
- model: pal
  options: {across: 0, colour: 0, down: 1, speed: 1}
  worst:
    work: {measured: 2171 2622 2658, base: 2240.2, per_item: 243.5}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 17 17, base: 16.2, per_item: 0.5}
  typical:
    work: {measured: 1493 1498 1775, base: 1493.0, per_item: 5.0, per_pair: 272.0}
    cc65: {measured: 18 18 104, base: 18.0, per_pair: 86.0}
    oscar64: {measured: 16 17 61, base: 16.0, per_item: 1.0, per_pair: 43.0}
  spread: [25 46 82 95 98 100 100, 22 44 72 82 93 98 100, 25 47 75 90 95 99 100]
- model: ntsc
  options: {across: 0, colour: 0, down: 1, speed: 1}
  worst:
    work: {measured: 2171 2622 2658, base: 2240.2, per_item: 243.5}
    cc65: {measured: 18 18 18, base: 18.0}
    oscar64: {measured: 16 17 17, base: 16.2, per_item: 0.5}
  typical:
    work: {measured: 1493 1498 1775, base: 1493.0, per_item: 5.0, per_pair: 272.0}
    cc65: {measured: 18 18 104, base: 18.0, per_pair: 86.0}
    oscar64: {measured: 16 17 61, base: 16.0, per_item: 1.0, per_pair: 43.0}
  spread: [25 46 82 95 98 100 100, 22 44 72 82 93 98 100, 25 47 75 90 95 99 100]
