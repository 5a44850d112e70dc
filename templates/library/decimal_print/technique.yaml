summary: A six-digit score, numbers and text on the screen
group: Numbers and sound
counts: figures changed and printed in one frame
benchmark:
  counts: [1, 2, 4]
  frames: 100
