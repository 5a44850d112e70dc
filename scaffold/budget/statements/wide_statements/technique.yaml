summary: Assignments and conditions on 16-bit values and pointers
counts: statements
benchmark:
  counts: [12]
  frames: 4
