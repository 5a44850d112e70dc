summary: Statements that go through a pointer, or index 16-bit values
counts: statements
benchmark:
  counts: [6]
  frames: 4
