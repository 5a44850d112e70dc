summary: Byte arguments and results of a game's own functions
counts: arguments
benchmark:
  counts: [4]
  frames: 4
