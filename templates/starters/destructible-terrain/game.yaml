techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - {name: scroll_panel_split, options: {row: 18, own_background: false}}
  - scene_verdict*6
  - name: destructible_char_terrain
    count: 0                    # only the creatures dig
    options: {first_row: 1, tiles: 3, pool: 64, kept: 92}
  - {name: creature_state_machine, count: 24, slices: 2, options: {double_buffer: true}}

assets:
  font: {kind: charset, file: assets/font.txt}
  earth: {kind: charset, file: assets/earth.txt, segment: RODATA}
  level: {kind: map, file: assets/level.txt, tiles: earth}
  poses: {kind: charset, file: assets/poses.txt, segment: RODATA}

# Three character sets: the terrain's two and the panel's.
memory:
  charset: {start: $E000, size: $2000}
  sprites: {start: $D000, size: 0}

plan:
  sprites: 0
  rules:
    - {name: the hatch and the jobs, statements: 10, wide_statements: 8, calls: 4}
  entries:
    # The catalogue's worst frame has all 24 at work, and this scene never more than two.
    creature_state_machine:
      {worst: 17000, typical: 9000, counts: creatures, for: 24, source: doit profile of this scene}
