summary: A repeating pattern that drifts behind the map at half its speed
group: Scrolling
counts: lines of the pattern that move
default_count: 12
max_count: 32
options:
  rows: {default: 2, min: 1, max: 4, summary: The pattern's height in characters}
  in_map: {default: true, summary: The pattern is part of the scrolling map}
  address: {default: $EFC0, min: $0800, max: $FF78, summary: Where its first glyph is displayed from}
benchmark:
  counts: [4, 8, 16]
  frames: 32
