techniques:
  - frame_sync_loop
  - char_bullets*10
  - colour_ram_scroll*14
  - charset_animation
  - keyboard_matrix_scan
  - joystick_edge_detect
plan:
  sprites: 0
  rules:
    - {name: gun, statements: 5}
