# Written by `doit catalogue` from the benchmark. Each row has a figure for each count.
sources: 6566d3914e9db26c
code: a57570b11ac5042c
compilers: [cc65, oscar64]
counts: [1, 3, 6]
bytes:
  code: {measured: 108 108 108, base: 108.0}
runs:
- model: pal
  worst:
    interrupts: {measured: 167 503 1001, base: 1.2, per_item: 166.7}
  typical:
    interrupts: {measured: 167 503 1001, base: 1.2, per_item: 166.7}
  spread: [100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100]
- model: ntsc
  worst:
    interrupts: {measured: 168 504 1008, per_item: 168.0}
  typical:
    interrupts: {measured: 168 504 1008, per_item: 168.0}
  spread: [100 100 100 100 100 100 100, 100 100 100 100 100 100 100, 100 100 100 100 100 100 100]
