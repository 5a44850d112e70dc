techniques:
  - {name: game_shell, options: {pause_row: 24, demo_seconds: 40}}
  - {name: scroll_panel_split, options: {row: 22}}
  - {name: decimal_print, every: 4, turn: 1, after_line: true}
  - {name: sid_play_routine_pattern, options: {in_interrupt: true}}
  - name: destructible_char_terrain
    count: 0                    # only the creatures dig
    options: {rows: 21, tiles: 40, pool: 120}
  - name: creature_state_machine
    count: 24
    slices: 4
    until_line: {pal: 140, ntsc: 184}   # as in crew.c
    options: {fatal_fall: 48, bricks: 16, reach: 10, double_buffer: true}

assets:
  figures: {kind: charset, file: assets/figures.txt, base: assets/font.txt}
  world: {kind: charset, file: assets/world.txt, segment: RODATA}
  levels:
    kind: map
    file: assets/levels.txt
    tiles: world
    limits:
      width: 40
      height: 21
      hatch: {min: 1, max: 1, except: [over]}
      door: {min: 1, max: 1, except: [over]}
  props: {kind: sprites, file: assets/props.txt}
  music: {kind: music, file: assets/music.txt}

# Three whole character sets: the terrain's two and the panel's.
memory:
  charset: {start: $E000, size: $2000}
  sprites: {start: $D000, size: $1000}

plan:
  sprites: 5
  rules:
    - {name: main loop, statements: 6, calls: 4}
    - {name: cursor, statements: 20, calls: 2}
    - {name: the cursor's sprite, statements: 8, array_statements: 8, calls: 1, arguments: 4}
    - {name: a prop's sprite, statements: 12, array_statements: 8, calls: 1, arguments: 4}
    - {name: a slice of the crew, statements: 52, calls: 1}
    - {name: sounds, statements: 8, calls: 1, after_line: true}
    - {name: load a cave, pointer_statements: 6000, phase: transition}
