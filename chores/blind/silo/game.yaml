name: silo
title: SILO
toolchain: cc65

techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - joystick_edge_detect
  - lfsr_random
  - sid_play_routine_pattern
  - sprite_multiplex_game*13
  - sprite_animation_table*13
  - {name: fixed_point_8_8, count: 12, peak: 9, usual: 7}
  - {name: per_frame_hitbox, count: 9, times: 3}
  - {name: decimal_print, count: 2, every: 20, turn: 0}

assets:
  font: {kind: charset, file: assets/chars.txt, base: assets/font.txt}
  art: {kind: sprites, file: assets/art.txt}
  music: {kind: music, file: assets/music.txt}
