techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - scroll_panel_split
  - soft_scroll_h
  - {name: charset_parallax, every: 2}
  - fixed_point_8_8*7
  - jump_arc_table*7
  - sprite_multiplex_game*7
plan:
  rules:
    - {name: view, statements: 7, wide_statements: 4}
    - {name: each ball, array_statements: 2, count: 7}
    - {name: a bounce, array_statements: 2}
