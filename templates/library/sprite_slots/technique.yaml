summary: The positions, shapes and colours that the sprite techniques share
group: Sprites and objects
phase: transition
benchmark:
  frames: 4
