name: maze
title: Maze
toolchain: cc65

techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - game_pause
  - joystick_edge_detect
  - sid_play_routine_pattern
  - {name: sprite_multiplex_game, count: 5}
  - {name: sprite_animation_table, count: 5}
  - {name: per_frame_hitbox, count: 5}
  - {name: lfsr_random, count: 2, every: 8, turn: 0}
  - {name: decimal_print, count: 1, every: 8, turn: 0}

assets:
  font: {kind: tiles, file: assets/tiles.txt, base: assets/font.txt}
  art: {kind: sprites, file: assets/art.txt}
  music: {kind: music, file: assets/music.txt}
