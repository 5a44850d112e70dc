summary: Bullets made of characters, merged with the background, that use no sprites
group: Sprites and objects
counts: bullets in flight
default_count: 8
max_count: 16
options:
  rows: {default: 25, min: 2, max: 25, summary: The rows of the playfield}
  charset: {default: $E800, min: 0, max: $F800, summary: The address of the character set}
  first_code: {default: 240, min: 0, max: 255, summary: The first of the bullets' character codes}
benchmark:
  counts: [2, 8, 16]
  frames: 50
