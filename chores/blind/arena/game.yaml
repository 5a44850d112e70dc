name: arena
title: Arena
toolchain: cc65

techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - game_pause
  - joystick_edge_detect
  - sid_play_routine_pattern
  - {name: sprite_multiplex_game, count: 11, usual: 7}
  - {name: sprite_animation_table, count: 11}
  - {name: object_pool, count: 10}
  - {name: char_bullets, count: 3, usual: 2}
  - {name: per_frame_hitbox, count: 11, times: 4}
  - {name: lfsr_random, count: 3, every: 32}
  - {name: decimal_print, count: 1, every: 8, turn: 0}

assets:
  font: {kind: charset, file: assets/tiles.txt, base: assets/font.txt}
  art: {kind: sprites, file: assets/art.txt}
  music: {kind: music, file: assets/music.txt}
