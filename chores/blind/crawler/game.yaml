name: crawler
title: CRAWLER
toolchain: cc65

techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - joystick_edge_detect
  - lfsr_random*2
  - sid_play_routine_pattern
  - sprite_multiplex_game*5
  - sprite_animation_table*5
  - {name: per_frame_hitbox, count: 5, times: 3}
  - {name: decimal_print, count: 2, every: 8, turn: 0}

assets:
  font: {kind: charset, file: assets/chars.txt, base: assets/font.txt}
  art: {kind: sprites, file: assets/art.txt}
  music: {kind: music, file: assets/music.txt}
