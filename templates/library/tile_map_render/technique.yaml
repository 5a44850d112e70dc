summary: A level of 2 x 2 metatiles, unpacked for scrolling and for collision
group: Scrolling
needs: [level_rle_decoder]
counts: tiles changed in one frame
default_count: 0
options:
  rows: {default: 8, min: 1, max: 11, summary: The map's height in tiles}
  top_row: {default: 0, min: 0, max: 23, summary: The screen row of the map's top}
benchmark:
  counts: [0, 1, 2, 4]
  frames: 16
