techniques:
  - lane_pursuit_ai*3
  - stable_raster_irq*3
  - decimal_print*2
  - lfsr_random*2
plan:
  sprites: 0
  rules:
    - {name: player, statements: 3, wide_statements: 1, calls: 1}
    - {name: each raindrop, statements: 1, array_statements: 3, pointer_statements: 4, count: 16}
    - {name: a raindrop lands, array_statements: 2, count: 2}
