summary: The map of tiles and the camera that scrolling, bodies and actors share
group: Scrolling
needs: [level_rle_decoder]
counts: tiles looked up from C
default_count: 0
options:
  size: {default: 4096, min: 60, max: 16384, summary: The most tiles in a level}
  height: {default: 64, min: 6, max: 240, summary: The most rows of tiles in a level}
  tiles: {default: 128, choices: [32, 64, 128, 256], summary: The most tiles in a set}
  tile_width: {default: 2, choices: [2, 4], summary: Characters across a tile}
  tile_height: {default: 2, choices: [2, 4], summary: Characters down a tile}
benchmark:
  counts: [0, 1, 4, 8]
  frames: 16
