# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: cb315312c7396644
code: ddcbefe1003c6950
compilers: [cc65, oscar64]
counts: [4, 8, 9, 16, 24]
bytes:
  code: {measured: 1283 1351 1392 1511 1647, base: 1214.8, per_item: 18.2}
  data: {measured: 253 325 343 469 613, base: 181.0, per_item: 18.0}
  zero_page: {measured: 21 25 26 33 41, base: 17.0, per_item: 1.0}
runs:
- model: pal
  options: {camera: 0}
  worst:
    work: {measured: 582 1195 1095 2122 2758, base: 211.1, per_item: 109.8}
    tick: {measured: 257 432 474 486 486, base: 321.9, per_item: 8.6}
    interrupts: {measured: 0 0 226 814 1708, per_pair: 6.2}
  typical:
    work: {measured: 498 841 926 1582 2329, base: 111.6, per_item: 92.1}
    tick: {measured: 237 369 430 430 482, base: 269.3, per_item: 9.9}
    interrupts: {measured: 0 0 231 891 1650, per_pair: 6.2}
  spread: [88 88 88 89 90 99 100, 74 74 75 76 80 87 100, 86 88 89 90 95 99 100, 81 84 85 87 93 94 100, 88 90 91 97 99 100 100]
- model: ntsc
  options: {camera: 0}
  worst:
    work: {measured: 582 1195 1095 2122 2758, base: 211.1, per_item: 109.8}
    tick: {measured: 257 432 475 477 486, base: 322.2, per_item: 8.5}
    interrupts: {measured: 0 0 226 815 1703, per_pair: 6.2}
  typical:
    work: {measured: 498 841 928 1584 2329, base: 112.3, per_item: 92.1}
    tick: {measured: 237 369 430 439 474, base: 272.5, per_item: 9.6}
    interrupts: {measured: 0 0 226 872 1655, per_pair: 6.1}
  spread: [88 88 88 89 90 99 100, 74 74 75 76 80 87 100, 86 88 89 90 95 99 100, 81 84 85 87 93 94 100, 88 90 91 97 99 99 100]
- model: pal
  options: {camera: 1}
  worst:
    work: {measured: 648 1325 1238 2389 3135, base: 215.6, per_item: 125.5}
    tick: {measured: 257 431 474 486 487, base: 321.1, per_item: 8.7}
    interrupts: {measured: 0 0 225 823 1707, per_pair: 6.2}
  typical:
    work: {measured: 564 971 1069 1848 2706, base: 116.0, per_item: 107.8}
    tick: {measured: 237 369 460 440 483, base: 279.8, per_item: 9.7}
    interrupts: {measured: 0 0 197 884 1649, per_pair: 6.1}
  spread: [89 89 89 90 91 99 100, 76 76 77 78 82 88 100, 87 89 90 91 96 99 100, 82 85 86 88 94 95 100, 89 91 91 98 99 100 100]
- model: ntsc
  options: {camera: 1}
  worst:
    work: {measured: 648 1325 1238 2389 3135, base: 215.6, per_item: 125.5}
    tick: {measured: 257 431 475 477 487, base: 321.4, per_item: 8.5}
    interrupts: {measured: 0 0 225 817 1695, per_pair: 6.2}
  typical:
    work: {measured: 564 971 1071 1849 2708, base: 116.0, per_item: 107.9}
    tick: {measured: 237 369 430 440 473, base: 272.9, per_item: 9.6}
    interrupts: {measured: 0 0 225 874 1647, per_pair: 6.1}
  spread: [89 89 89 90 91 99 100, 76 76 77 78 82 88 100, 87 88 90 91 95 99 100, 82 85 86 88 93 95 100, 89 91 91 97 99 99 100]
