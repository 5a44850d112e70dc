summary: Repeatable random bytes, and numbers below a limit
group: Numbers and sound
counts: random bytes a frame
benchmark:
  counts: [1, 4, 16]
  frames: 20
