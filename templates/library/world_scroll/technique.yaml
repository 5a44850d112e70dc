summary: Scrolls the world eight ways over a panel, with a colour for each tile
group: Scrolling
needs: [world_map, {name: scroll_panel_split, options: {vertical: down, row: panel_row}}]
counts: tiles changed in one frame
default_count: 0
options:
  across: {default: true, summary: It scrolls left and right}
  down: {default: true, summary: It scrolls up and down}
  colour: {default: true, summary: Each tile has its own colour}
  speed: {default: 2, choices: [1, 2, 4], summary: The most pixels that it moves in a frame}
  panel_row: {default: 22, min: 12, max: 23, summary: The panel's first row}
  slack_x: {default: 12, min: 0, max: 60, summary: How far the focus may stray to each side}
  slack_y: {default: 20, min: 0, max: 60, summary: And above or below the middle}
  last_line: {default: 0, min: 0, max: 250, summary: It draws no page past this raster line; 0 for no limit}
claims:
  registers: [$D800-$DBE7]
  owns: [playfield]
benchmark:
  counts: [0, 1, 2]
  frames: 128
  variants:
    - {speed: 4}
    - {speed: 1}
    - {colour: false}
    - {down: false}
    - {down: false, colour: false}
    - {across: false}
    - {across: false, colour: false, speed: 1}
