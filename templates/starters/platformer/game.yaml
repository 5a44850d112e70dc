techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - {name: irq_chain_table, count: 1}   # the horizon
  - {name: scroll_panel_split, options: {row: 23}}
  - joystick_edge_detect
  - sid_play_routine_pattern
  - {name: high_score_persist, options: {bytes: 6}}
  - {name: tile_map_render, options: {rows: 8, top_row: 6}}
  - {name: soft_scroll_h, count: 1}
  - {name: charset_parallax, count: 11, every: 2, turn: 0, options: {address: $EFC0}}
  - {name: charset_animation, every: 2, turn: 1}
  - {name: decimal_print, every: 16}
  - {name: tile_grid_collision, count: 13, usual: 4}
  - {name: object_pool, count: 12, peak: 1}
  - actor_activation_window
  - {name: sprite_animation_table, count: 13}
  - {name: per_frame_hitbox, count: 13}
  - {name: sprite_multiplex_game, count: 13, usual: 4, options: {camera: true, last_y: 232}}

memory:
  charset: {start: $E800, size: $0800}
  sky: {start: $F000, size: $0800, empty: true}
  font: {start: $F800, size: $0200}

assets:
  hero: {kind: sprites, file: assets/hero.txt}
  creatures: {kind: sprites, file: assets/creatures.txt}
  tiles: {kind: tiles, file: assets/tiles.txt}
  levels: {kind: map, file: assets/levels.txt, tiles: tiles, compress: rle}
  motion: {kind: charset, file: assets/motion.txt, segment: RODATA}
  sky1: {kind: tiles, file: assets/sky1.png, tile_size: 1x1, segment: RODATA}
  sky2: {kind: tiles, file: assets/sky2.png, tile_size: 1x1, segment: RODATA}
  sky3: {kind: tiles, file: assets/sky3.png, tile_size: 1x1, segment: RODATA}
  font: {kind: charset, file: assets/font.txt, segment: FONT}
  music: {kind: music, file: assets/music.txt}
