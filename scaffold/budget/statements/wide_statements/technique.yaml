summary: Assignments and conditions on 16-bit variables
counts: statements
benchmark:
  counts: [10]
  frames: 4
