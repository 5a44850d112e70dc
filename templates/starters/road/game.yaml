techniques:
  - {name: soft_scroll_v, options: {max_speed: 3, tile_height: 4, kept_rows: 64, rows_ahead: 16}}
  - {name: car_contact_response, count: 8, peak: 7, usual: 5, options: {cooling_frames: 16}}
  - {name: lane_pursuit_ai, count: 4, usual: 3, options: {car_width: 14, car_length: 20, look_ahead: 40}}
  - sid_play_routine_pattern
  - joystick_edge_detect
  - {name: ground_map, count: 3, every: 8, turn: 1}
  - {name: lfsr_random, count: 4, every: 8, turn: 1}
  - {name: decimal_print, every: 8, turn: 3}

assets:
  scenery: {kind: tiles, file: assets/scenery.txt}
  courses: {kind: map, file: assets/courses.txt, tiles: scenery}
  panel: {kind: charset, file: assets/panel.txt, base: assets/font.txt}
  vehicles: {kind: sprites, file: assets/vehicles.txt}
  letters: {kind: sprites, file: assets/letters.txt}
  music: {kind: music, file: assets/music.txt}

plan:
  sprites: 8
  rules:
    - {name: main loop, statements: 5, wide_statements: 2, calls: 5}
    - {name: sprites.s, cycles: 870}
    - {name: drivers.s, cycles: 1490}
    - {name: player, statements: 15, calls: 1}
    - {name: shot, statements: 30, calls: 1, every: 2}
    - {name: each car, statements: 4, count: 7}
    - {name: a car joins, statements: 53, calls: 4, every: 8, turn: 1}
    - {name: traffic and warnings, statements: 30, calls: 2, every: 8, turn: 2}

names:
  cars_on_road: sum(car_crashed[i] == 0 for i in range(7))
  score: digits(score_digits, 6)

frames:
  playing: state == STATE_DRIVING or state == STATE_CRASHED

autopilot:
  win:
    - until:PRESS FIRE
    - wait:40
    - mark:title
    - tap:fire
    - until:state == STATE_DRIVING
