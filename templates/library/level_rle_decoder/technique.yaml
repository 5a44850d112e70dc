summary: Unpacks run-length levels, whole or a piece at a time
group: Scrolling
phase: transition
counts: pieces of 128 bytes
benchmark:
  counts: [1, 2, 8]
  frames: 4
