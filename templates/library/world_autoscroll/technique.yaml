summary: Scrolls the world up or down over a panel, at a speed that the game sets
group: Scrolling
needs: [world_map, {name: scroll_panel_split, options: {vertical: true, row: panel_row}}]
counts: tiles changed in one frame
default_count: 0
options:
  speed: {default: 2, choices: [1, 2, 3, 4], summary: The most pixels that it moves in a frame}
  panel_row: {default: 21, min: 12, max: 23, summary: The panel's first row}
claims:
  owns: [playfield]
benchmark:
  counts: [0, 1, 2]
  frames: 64
  variants: [{speed: 1}, {speed: 3}, {speed: 4}, {speed: 3, panel_row: 20}]
