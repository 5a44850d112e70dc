name: crossing
title: CROSSING
toolchain: cc65

techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - joystick_edge_detect
  - lfsr_random
  - sid_play_routine_pattern
  - sprite_multiplex_game*13
  - per_frame_hitbox*13
  - {name: decimal_print, every: 10}

assets:
  font: {kind: charset, file: assets/chars.txt, base: assets/font.txt}
  art: {kind: sprites, file: assets/art.txt}
  music: {kind: music, file: assets/music.txt}
