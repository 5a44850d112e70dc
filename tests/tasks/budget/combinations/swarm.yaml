techniques:
  - sprite_multiplex_game*16
  - object_pool*15
  - wave_director*15
  - sprite_animation_table*16
  - per_frame_hitbox*16
  - joystick_edge_detect
  - {name: decimal_print, every: 30}
plan:
  rules:
    - {name: ship, statements: 7}
    - {name: an object comes, statements: 1, array_statements: 4, every: 9}
