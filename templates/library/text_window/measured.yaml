# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: ac38edc5369b2639
code: fd5f5516f1d0508b
compilers: [cc65, oscar64]
counts: [1, 2, 4]
bytes:
  code: {measured: 1115 1115 1115, base: 1115.0}
  data: {measured: 1301 1301 1301, base: 1301.0}
runs:
- model: pal
  worst:
    work: {measured: 1885 3747 7487, base: 28.3, per_item: 1856.7, per_pair: 5.3}
    cc65: {measured: 1510 3067 6149, per_item: 1535.2}
    oscar64: {measured: 395 810 1616, per_item: 403.8}
  typical:
    work: {measured: 1885 3747 7487, base: 28.3, per_item: 1856.7, per_pair: 5.3}
    cc65: {measured: 1510 3067 6149, per_item: 1535.2}
    oscar64: {measured: 395 810 1616, per_item: 403.8}
  spread: [100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100]
- model: ntsc
  worst:
    work: {measured: 1853 3707 7483, base: 21.7, per_item: 1831.3, per_pair: 22.7}
    cc65: {measured: 1558 3127 6155, base: 44.0, per_item: 1529.7}
    oscar64: {measured: 395 810 1616, per_item: 403.8}
  typical:
    work: {measured: 1853 3707 7483, base: 21.7, per_item: 1831.3, per_pair: 22.7}
    cc65: {measured: 1558 3127 6155, base: 44.0, per_item: 1529.7}
    oscar64: {measured: 395 810 1616, per_item: 403.8}
  spread: [100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100]
