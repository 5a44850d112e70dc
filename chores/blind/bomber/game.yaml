name: bomber
title: BOMBER
toolchain: cc65

techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - {name: joystick_edge_detect, options: {both: true}}
  - lfsr_random*2
  - sid_play_routine_pattern
  - sprite_multiplex_game*8
  - sprite_animation_table*8
  - {name: charset_animation, options: {glyphs: 4}}
  - {name: decimal_print, count: 3, every: 20, turn: 0}

assets:
  font: {kind: charset, file: assets/chars.txt, base: assets/font.txt}
  art: {kind: sprites, file: assets/art.txt}
  music: {kind: music, file: assets/music.txt}
