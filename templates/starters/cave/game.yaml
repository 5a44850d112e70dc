# `every`, `turn` and `phase` are for the plan: see PLAN.md.
techniques:
  - {name: game_shell, options: {demo_seconds: 19}}
  - sid_play_routine_pattern
  - {name: world_map, options: {size: 2048}}
  - {name: world_scroll, options: {panel_row: 21}, phase: transition}
  - {name: world_steps, every: 2, turn: 0}
  - {name: tile_rules, count: 48, every: 2, turn: 1}
  - {name: charset_animation, options: {glyphs: 4, period: 6}, every: 2, turn: 1}
  - {name: decimal_print, every: 2, turn: 1}

# Turn 0 stands for the first frame of a step, and turn 1 for the other seven.
plan:
  sprites: 1
  rules:
    - {name: frame loop and the hero's sprite, statements: 14, wide_statements: 8, calls: 6}
    - {name: the hero's turn, statements: 25, pointer_statements: 10, calls: 10, arguments: 8, every: 2, turn: 0}
    - {name: world_steps in its other frames, cycles: 5300, every: 2, turn: 1}
    - {name: load a cave, cycles: 200000, phase: transition}

assets:
  hero: {kind: sprites, file: assets/hero.txt}
  tiles: {kind: tiles, file: assets/tiles.txt, colour_by: tile}
  caves: {kind: map, file: assets/caves.txt, tiles: tiles, compress: rle}
  motion: {kind: charset, file: assets/motion.txt, segment: RODATA}
  font: {kind: charset, file: assets/font.txt}
  music: {kind: music, file: assets/music.txt}
