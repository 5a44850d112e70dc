# `peak`, `usual` and `every` are for the plan: see PLAN.md.
techniques:
  - game_shell
  - {name: file_storage, options: {spare: $E400}}   # the scroller's first page, which is drawn anew each time
  - sid_play_routine_pattern
  - {name: unpack, phase: transition}
  - {name: world_map, options: {size: 5120}}
  - {name: world_scroll, options: {panel_row: 21, last_line: 190}}
  - {name: world_bodies, count: 11, peak: 9, usual: 5, options: {crossings: 1}}
  - {name: world_figures, count: 9, usual: 4, options: {eye_level: 28}}
  - {name: sprite_multiplex_game, count: 14, peak: 9, usual: 4, options: {last_y: 211}}
  - {name: world_actors, every: 2, turn: 0}
  - {name: decimal_print, every: 16}
  - {name: world_hits, options: {half_width: 13}}
  - {name: world_ladders, every: 16}
  # Lifts and shots are among the bodies above, so the plan does not price them again.
  - {name: world_platforms, phase: transition}
  - {name: world_shots, phase: transition, options: {frames: 60}}
  - {name: charset_animation, every: 4}

plan:
  rules:
    - {name: frame loop and view, statements: 10, calls: 5}
    - {name: steering the hero, statements: 8, pointer_statements: 7, calls: 1, arguments: 3}
    - {name: what he meets, statements: 4, pointer_statements: 3, calls: 1, arguments: 2}
    - {name: an item or an enemy, statements: 6, pointer_statements: 5, calls: 3, arguments: 3, every: 2, turn: 1}
    - {name: load a level, cycles: 500000, phase: transition}

memory:
  font: {start: $D000, size: $0200}
  sprites: {start: $D200, size: $1000}
  stack: {start: $E200, size: $0200, segments: [CSTACK]}
  screens: {start: $E400, size: $0C00}
  charset: {start: $F000, size: $0800}
  tables: {start: $F800, size: $07FA, segments: [PAGEBSS]}
  low: {start: $0200, size: $0600, segments: [PAGEDATA, PAGECODE, DATA]}

flags: {cc65: --codesize 100}   # smaller code, at nearly the same speed

assets:
  hero: {kind: sprites, file: assets/hero.txt}
  creatures: {kind: sprites, file: assets/creatures.txt}
  tiles: {kind: tiles, file: assets/tiles.txt, colour_by: tile}
  levels:
    kind: map
    file: assets/levels.txt
    tiles: tiles
    compress: packed
    most_objects: 1000
    limits:
      width: {min: 20, max: 256}
      height: {min: 11, max: world_map.height}
      tiles: {max: world_map.size}
      objects: {max: world_actors.actors}
      start: 1
      flag or owl: {min: 1, except: [home]}
  motion: {kind: charset, file: assets/motion.txt, segment: RODATA}
  # Letters in a sky are outlined in its background.
  sky1: &sky {kind: tiles, file: assets/sky1.png, tile_size: 1x1, compress: packed}
  sky2: {<<: *sky, file: assets/sky2.png, background: black}
  sky3: {<<: *sky, file: assets/sky3.png, background: black}
  font: {kind: charset, file: assets/font.txt, segment: FONT}
  music: {kind: music, file: assets/music.txt}
