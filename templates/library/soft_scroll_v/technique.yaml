summary: A tile map that scrolls down without tears, an eighth of a page for each pixel
group: Scrolling
needs: [{name: scroll_panel_split, options: {vertical: true}}]
options:
  max_speed: {default: 2, choices: [1, 2, 3, 4, 8], summary: The most pixels it moves in one frame}
  tile_width: {default: 2, choices: [1, 2, 4, 5, 8], summary: Characters across a tile}
  tile_height: {default: 2, min: 1, max: 8, summary: Characters down a tile}
  kept_rows: {default: 2, choices: [2, 4, 8, 16, 32, 64], summary: Unpacked rows that stay readable}
  rows_ahead: {default: 0, min: 0, max: 62, summary: Rows unpacked before they come into view}
benchmark:
  frames: 96
  variants: [{max_speed: 1}, {max_speed: 3}, {max_speed: 4}, {max_speed: 8}]
