techniques:
  - {name: game_shell, options: {pause_row: 22}}
  - {name: unpack, phase: transition}
  - {name: world_map, options: {size: 3200, height: 160, tiles: 64, tile_height: 4}}
  - {name: world_autoscroll, options: {speed: 3, panel_row: 20}}
  - world_cars
  - sid_play_routine_pattern
  - {name: lfsr_random, count: 2, every: 8, turn: 1}
  - {name: decimal_print, every: 8, turn: 3}

assets:
  scenery: {kind: tiles, file: assets/scenery.txt}
  courses:
    kind: map
    file: assets/courses.txt
    tiles: scenery
    compress: packed
    limits:
      width: 20
      height: {min: 8, max: world_map.height}
      tiles: {max: world_map.size}
  panel: {kind: charset, file: assets/panel.txt, base: assets/font.txt}
  vehicles: {kind: sprites, file: assets/vehicles.txt}
  letters: {kind: sprites, file: assets/letters.txt}
  music: {kind: music, file: assets/music.txt}

plan:
  sprites: 8
  rules:
    - {name: main loop, statements: 11, wide_statements: 2, calls: 5}
    - {name: player, statements: 16, calls: 1}
    - {name: shot, statements: 4, calls: 1, cycles: 130, every: 2}
    - {name: a car looks for room, statements: 8, wide_statements: 6, calls: 4, arguments: 2, cycles: 300, every: 8, turn: 1}
    - {name: a car joins, statements: 7, pointer_statements: 16, calls: 3, arguments: 1, every: 8, turn: 2}
