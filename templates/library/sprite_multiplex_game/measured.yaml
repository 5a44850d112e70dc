# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: fc4008d150f95714
code: b32d8b8054910e45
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
    work: {measured: 582 1195 1095 2122 2764, base: 208.8, per_item: 110.1}
    tick: {measured: 258 431 474 486 489, base: 321.0, per_item: 8.7}
    interrupts: {measured: 0 0 226 822 1708, per_pair: 6.2}
  typical:
    work: {measured: 498 841 926 1582 2339, base: 151.3, per_item: 84.6, per_pair: 0.6}
    tick: {measured: 238 369 430 435 477, base: 271.9, per_item: 9.7}
    interrupts: {measured: 0 0 231 888 1654, per_pair: 6.2}
  spread: [88 88 88 89 90 99 100, 74 74 75 76 80 87 100, 86 88 89 90 95 99 100, 80 84 85 87 93 94 100, 88 90 91 97 99 100 100]
- model: ntsc
  options: {camera: 0}
  worst:
    work: {measured: 582 1195 1095 2122 2766, base: 208.1, per_item: 110.2}
    tick: {measured: 258 432 475 477 486, base: 322.8, per_item: 8.4}
    interrupts: {measured: 0 0 226 815 1697, per_pair: 6.2}
  typical:
    work: {measured: 498 841 928 1584 2337, base: 148.3, per_item: 85.3, per_pair: 0.5}
    tick: {measured: 238 369 430 439 473, base: 273.5, per_item: 9.5}
    interrupts: {measured: 0 0 226 872 1653, per_pair: 6.1}
  spread: [88 88 88 89 90 99 100, 74 74 75 76 80 87 100, 86 88 89 90 95 99 100, 81 84 85 87 93 94 100, 88 90 91 97 99 100 100]
- model: pal
  options: {camera: 1}
  worst:
    work: {measured: 648 1325 1238 2389 3143, base: 212.5, per_item: 125.9}
    tick: {measured: 257 431 474 485 487, base: 321.1, per_item: 8.7}
    interrupts: {measured: 0 0 225 823 1708, per_pair: 6.2}
  typical:
    work: {measured: 564 971 1069 1848 2716, base: 112.2, per_item: 108.3}
    tick: {measured: 237 369 460 485 478, base: 282.3, per_item: 10.1}
    interrupts: {measured: 0 0 197 837 1651, per_pair: 6.1}
  spread: [89 89 89 90 91 99 100, 76 76 77 78 82 88 100, 87 89 90 91 96 99 100, 82 85 86 88 94 95 100, 89 91 91 97 99 100 100]
- model: ntsc
  options: {camera: 1}
  worst:
    work: {measured: 648 1325 1238 2389 3143, base: 212.5, per_item: 125.9}
    tick: {measured: 257 432 475 486 487, base: 321.9, per_item: 8.6}
    interrupts: {measured: 0 0 225 817 1695, per_pair: 6.2}
  typical:
    work: {measured: 564 971 1071 1847 2716, base: 112.9, per_item: 108.3}
    tick: {measured: 237 369 430 477 493, base: 265.8, per_item: 11.1}
    interrupts: {measured: 0 0 225 837 1629, per_pair: 6.0}
  spread: [89 89 89 90 91 99 100, 76 76 77 78 81 88 100, 87 88 90 91 95 99 100, 82 85 86 88 93 94 100, 89 91 91 97 99 99 100]
