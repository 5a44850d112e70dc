summary: Calls of a game's own functions
counts: calls
benchmark:
  counts: [4]
  frames: 4
