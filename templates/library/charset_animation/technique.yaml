summary: Animates water, flames and coins by redrawing their characters in turn
group: Scrolling
options:
  glyphs: {default: 2, choices: [1, 2, 4], summary: Characters in a strip}
  period: {default: 4, min: 1, max: 32, summary: Calls from one frame of a strip to its next}
benchmark:
  frames: 32
  variants: [{glyphs: 1}, {glyphs: 4}]
