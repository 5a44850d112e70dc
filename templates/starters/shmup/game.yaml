techniques:
  - {name: game_shell, options: {pause_row: 22}}
  - {name: world_map, options: {size: 600, height: 60, tiles: 64, tile_width: 4, tile_height: 4}}
  - {name: world_autoscroll, every: 2, turn: 0, options: {speed: 1}}
  - {name: sprite_multiplex_game, count: 24, usual: 8, options: {last_y: 209}}
  - {name: object_pool, count: 23, every: 6, turn: 3}
  - {name: wave_director, count: 23, peak: 22, usual: 7, options: {bottom: 214, smooth: 10}}
  - {name: sprite_animation_table, count: 24, usual: 8, every: 6, turn: 1}
  - {name: per_frame_hitbox, count: 24, times: 2, every: 2, turn: 1}
  - {name: char_bullets, count: 6, usual: 5, options: {rows: 21, first_code: 250}}
  - {name: decimal_print, every: 6, turn: 4}
  - sid_play_routine_pattern

# The worst frame is in a crowd, where scrolling and the bullets' tests take two turns: see
# src/main.c. The six turns are firing, a hit, and the four of take_turns().
# An enemy shoots only if the pool has room, so at most 22 objects have flown in that frame.
plan:
  rules:
    - {name: the frame's order, statements: 9, calls: 7}
    - {name: flying the ship, statements: 18, calls: 1}
    - {name: one bullet's test, statements: 5, array_statements: 3, cycles: 500, every: 2, turn: 0}
    - {name: setting up two tests, statements: 5, array_statements: 3, count: 2, every: 2, turn: 1}
    - {name: firing three bolts, statements: 18, array_statements: 1, calls: 1, cycles: 200, every: 6, turn: 5}
    - {name: an enemy shoots, statements: 8, array_statements: 17, calls: 3, arguments: 5, every: 6, turn: 3}
    - {name: an enemy dies, statements: 8, array_statements: 15, calls: 3, arguments: 2, every: 6, turn: 2}
    - {name: the ship's own hit test or else a new enemy, cycles: 500, every: 6, turn: 0}

memory:
  scenery: {start: $E800, size: $0800, empty: true}
  charset: {start: $F000, size: $0800}

assets:
  panel: {kind: charset, file: assets/panel.txt, base: assets/font.txt}
  # A stage's characters are copied into place when it starts.
  outpost_tiles: {kind: tiles, file: assets/outpost_tiles.txt, segment: RODATA}
  outpost: &stage
    kind: map
    file: assets/outpost.txt
    tiles: outpost_tiles
    compress: rle
    limits: {width: 10, height: {min: 6, max: world_map.height}, tiles: {max: world_map.size}}
  foundry_tiles: {kind: tiles, file: assets/foundry_tiles.txt, segment: RODATA}
  foundry: {<<: *stage, file: assets/foundry.txt, tiles: foundry_tiles}
  citadel_tiles: {kind: tiles, file: assets/citadel_tiles.txt, segment: RODATA}
  citadel: {<<: *stage, file: assets/citadel.txt, tiles: citadel_tiles}
  sprites: {kind: sprites, file: assets/sprites.txt}
  music: {kind: music, file: assets/music.txt}
