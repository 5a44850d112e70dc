summary: Character terrain that is dug and built on pixel by pixel, with figures drawn over it
group: Movement and collision
counts: spans dug or built in one frame
max_count: 24
options:
  rows: {default: 16, min: 1, max: 25, summary: The level's height in cells}
  first_row: {default: 0, min: 0, max: 24, summary: The screen row of its top}
  tiles: {default: 32, min: 1, max: 128, summary: Character codes for shared tiles}
  pool: {default: 128, min: 1, max: 250, summary: Codes for edited cells. Those left over hold figures}
  kept: {default: 0, min: 0, max: 200, summary: Codes that keep pieces of figures from picture to picture}
  figures: {default: 18, min: 1, max: 32, summary: "Room for figures, at 256 bytes each"}
  double_buffer: {default: false, summary: "Two pages and character sets, so that a picture may take several frames"}
benchmark:
  counts: [1, 4, 8, 16]
  frames: 64
  variants: [{double_buffer: true}]
