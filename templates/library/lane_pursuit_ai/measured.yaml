# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: e10fa6db9727237a
code: 554b2719aeb812f5
compilers: [cc65, oscar64]
counts: [1, 2, 4, 6, 8]
bytes:
  code: {measured: 1485 1485 1485 1485 1485, base: 1485.0}
  data: {measured: 25 37 61 85 109, base: 13.0, per_item: 12.0}
  zero_page: {measured: 15 15 15 15 15, base: 15.0}
runs:
- model: pal
  options: {turns: 1}
  worst:
    work: {measured: 1314 2446 4966 7808 10863, base: 218.6, per_item: 1084.2, per_pair: 70.7}
  typical:
    work: {measured: 941 2002 4428 7058 9890, per_item: 993.3, per_pair: 70.4}
  spread: [68 71 74 77 79 93 100, 80 81 83 85 87 95 100, 85 88 90 93 95 96 100, 88 90 91 92 95 97 100, 88 90 92 94 96 98 100]
- model: ntsc
  options: {turns: 1}
  worst:
    work: {measured: 1314 2446 4966 7808 10863, base: 218.6, per_item: 1084.2, per_pair: 70.7}
  typical:
    work: {measured: 941 2002 4428 7058 9890, per_item: 993.3, per_pair: 70.4}
  spread: [68 71 74 77 79 93 100, 80 81 83 85 87 95 100, 85 88 90 93 95 96 100, 88 90 91 92 95 97 100, 88 90 92 94 96 98 100]
- model: pal
  options: {turns: 2}
  worst:
    work: {measured: 1346 1526 2997 4633 6269, base: 294.1, per_item: 728.6}
  typical:
    work: {measured: 884 1170 2520 3970 5500, per_item: 670.4}
  spread: [12 12 71 75 78 88 100, 74 76 78 80 81 89 100, 80 82 86 88 90 94 100, 83 85 87 89 92 95 100, 84 87 89 91 94 96 100]
- model: ntsc
  options: {turns: 2}
  worst:
    work: {measured: 1346 1526 2997 4633 6269, base: 294.1, per_item: 728.6}
  typical:
    work: {measured: 884 1170 2520 3970 5500, per_item: 670.4}
  spread: [12 12 71 75 78 88 100, 74 76 78 80 81 89 100, 80 82 86 88 90 94 100, 83 85 87 89 92 95 100, 84 87 89 91 94 96 100]
- model: pal
  options: {turns: 4}
  worst:
    work: {measured: 1268 1448 1849 3328 3801, base: 697.1, per_item: 390.9}
  typical:
    work: {measured: 155 1082 1518 2763 3244, per_item: 420.8}
  spread: [12 12 12 76 81 88 100, 19 20 79 82 85 90 100, 79 81 84 86 90 95 100, 54 57 86 90 92 95 100, 82 84 86 89 93 96 100]
- model: ntsc
  options: {turns: 4}
  worst:
    work: {measured: 1268 1448 1849 3328 3801, base: 697.1, per_item: 390.9}
  typical:
    work: {measured: 155 1082 1518 2763 3244, per_item: 420.8}
  spread: [12 12 12 76 81 88 100, 19 20 79 82 85 90 100, 79 81 84 86 90 95 100, 54 57 86 90 92 95 100, 82 84 86 89 93 96 100]
