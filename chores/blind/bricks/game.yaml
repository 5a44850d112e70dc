name: bricks
title: Bricks
toolchain: cc65

techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - game_pause
  - joystick_edge_detect
  - sid_play_routine_pattern
  - {name: sprite_multiplex_game, count: 6, usual: 3}
  - {name: per_frame_hitbox, count: 6}
  - {name: fixed_point_8_8, count: 4, usual: 2}
  - {name: lfsr_random, count: 2, usual: 1}
  - {name: decimal_print, count: 1}

assets:
  font: {kind: charset, file: assets/tiles.txt, base: assets/font.txt}
  art: {kind: sprites, file: assets/art.txt}
  music: {kind: music, file: assets/music.txt}
