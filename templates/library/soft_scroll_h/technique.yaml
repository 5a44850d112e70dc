summary: Scrolls the tile map both ways over three pages, with no tear and no slow frame
group: Scrolling
needs: [tile_map_render]
counts: changed tiles shown in one frame
default_count: 0
options:
  band_left: {default: 112, min: 8, max: 250, summary: The focus stays this far from the left}
  band_right: {default: 136, min: 8, max: 250, summary: And no further than this}
  half_last_row: {default: false, summary: Show only the top half of the last row of tiles}
benchmark:
  counts: [0, 1, 2]
  frames: 64
  variants: [{half_last_row: true}]
