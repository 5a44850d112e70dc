techniques:
  - {name: soft_scroll_v, options: {max_speed: 4}}
  - car_contact_response*6
  - lfsr_random
plan:
  sprites: 6
  rules:
    - {name: nudge a car, statements: 2, array_statements: 5}
    - {name: show a car, statements: 2, array_statements: 2, count: 6}
