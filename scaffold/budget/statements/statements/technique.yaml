summary: Assignments and conditions on bytes and byte arrays
counts: statements
benchmark:
  counts: [20]
  frames: 4
