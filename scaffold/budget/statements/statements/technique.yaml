summary: Assignments and conditions on byte variables
counts: statements
benchmark:
  counts: [20]
  frames: 4
