summary: Shifts the colour RAM with the characters, ahead of the beam; only on frames that cross a cell
group: Scrolling
counts: rows
default_count: 20
max_count: 25
options:
  first_row: {default: 0, min: 0, max: 24, summary: The playfield's first row}
  vertical: {default: false, summary: Shift up and down rather than left and right}
benchmark:
  counts: [6, 12, 18, 25]
  frames: 16
  variants: [{vertical: true}]
