summary: Assignments and conditions on byte arrays, with a variable index
counts: statements
benchmark:
  counts: [14]
  frames: 4
