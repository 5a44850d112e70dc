techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - {name: scroll_panel_split, options: {row: 22}}
  - joystick_edge_detect
  - {name: decimal_print, every: 4, turn: 1}
  - {name: sid_play_routine_pattern, options: {in_interrupt: true}}
  - name: destructible_char_terrain
    count: 0                    # only the creatures dig
    options: {rows: 21, tiles: 40, pool: 120}
  - name: creature_state_machine
    count: 24
    slices: 4
    options: {fatal_fall: 48, bricks: 16, reach: 10, double_buffer: true}

assets:
  figures: {kind: charset, file: assets/figures.txt, base: assets/font.txt}
  world: {kind: charset, file: assets/world.txt, segment: RODATA}
  levels: {kind: map, file: assets/levels.txt, tiles: world}
  props: {kind: sprites, file: assets/props.txt}
  music: {kind: music, file: assets/music.txt}

# Three whole character sets: the terrain's two and the panel's.
memory:
  charset: {start: $E000, size: $2000}
  sprites: {start: $D000, size: $1000}

plan:
  sprites: 5
  rules:
    - {name: main loop and sounds, statements: 14, calls: 5}
    - {name: cursor, statements: 20, calls: 2}
    - {name: the cursor's sprite, statements: 8, array_statements: 8, calls: 1, arguments: 4}
    - {name: a prop's sprite, statements: 12, array_statements: 8, calls: 1, arguments: 4}
    - {name: a slice of the crew, statements: 52, calls: 1}
    - {name: a digger that waited for this frame, cycles: 1200, every: 4}
    - {name: load a cave, pointer_statements: 6000, phase: transition}

frames:
  playing: state == STATE_PLAY

# The autopilot solves each cave by the hints in levels.txt: it waits with the cursor on the next
# one, hurrying while nobody is near, grabs a creature that suits, and pushes at the right pixel.
names:
  job: hint_job & 7
  heading: -1 if hint_job & LEVELS_LEFT else 1
  hinting: state == STATE_PLAY and hint_x != NOWHERE
  past_hint: (creature_x[creature_chosen] - hint_x) * heading
  suits: >-
    hinting and creature_chosen != CREATURE_NONE and abs(past_hint) <= 4
    and abs(creature_y[creature_chosen] - hint_y) <= 8
    and (creature_state[creature_chosen] == CREATURE_BLOCK if job == LEVELS_FREE else
    signed(creature_direction[creature_chosen]) == heading
    and creature_state[creature_chosen] == CREATURE_WALK)
  ordering: grabbed and suits and (past_hint >= 0 or job == LEVELS_FREE)
  roaming: hinting and not suits and not grabbed
  idle: >-
    not hinting or abs(cursor_x - hint_x) <= 1 and abs(cursor_y - hint_y) <= 2
    and not any(abs(creature_x[i] - hint_x) < 12 and abs(creature_y[i] - hint_y) < 16
    for i in range(creatures_released))
  go_left: roaming and cursor_x > hint_x + 1
  go_right: roaming and cursor_x < hint_x - 1 or ordering and job in (LEVELS_BLOCK, LEVELS_FREE)
  go_up: roaming and cursor_y > hint_y + 2 or ordering and job == LEVELS_BUILD
  go_down: roaming and cursor_y < hint_y - 2 or ordering and job == LEVELS_DIG
  go_fire: (suits or idle and not grabbed) if state == STATE_PLAY else ticks % 64 == 0
  cave: level - LEVELS_OVER
  score: digits(score_digits, 6)

autopilot:
  win:
    - until:PRESS FIRE
    - wait:200
    - do:_start
    - limit:40000
    - steer: &solve
        {left: go_left, right: go_right, up: go_up, down: go_down, fire: go_fire,
         until: "state in (STATE_ENDING, STATE_OVER)"}
    - hold:none*400
  game-over:                    # solves the first cave, then gives up until no life is left
    - until:PRESS FIRE
    - wait:300
    - mark:title
    - tap:fire
    - until:CAVE 01
    - mark:briefing
    - tap:fire
    - steer: {<<: *solve, until: creatures_saved >= 2 or state == STATE_RESULT}
    - mark:first cave
    - steer: {<<: *solve, until: state == STATE_RESULT}
    - hold:none*2
    - mark:first result
    - steer: {down: state == STATE_PLAY, fire: state == STATE_PLAY or ticks % 64 == 0,
              until: state == STATE_OVER}
    - hold:none*10
  _start: ["until:PRESS FIRE", "tap:fire", "until:CAVE 01", "tap:fire"]

mutations:
  creatures worth double:
    edits: [{file: src/main.c, find: POINTS_A_CREATURE 100, replace: POINTS_A_CREATURE 200}]
    caught_by: score adds up
    autopilot: game-over
  free jobs:
    edits: [{file: src/cursor.c, find: "--stock[order];", replace: ""}]
    caught_by: jobs come out of the stock
    autopilot: game-over
  every shaft kills:
    options: {creature_state_machine: {fatal_fall: 32}}
    caught_by: first quota met
    autopilot: game-over
  the whole crew in one frame:
    edits: [{file: src/crew.c, find: SURE_TO_FIT 3, replace: SURE_TO_FIT 24}]
    caught_by: late
    autopilot: game-over
  drawn on the page on display:
    edits: [{file: src/main.c, find: "\n        playfield_d018 = terrain_d018;", replace: ""}]
    caught_by: tearcheck
    autopilot: game-over

stages:
  everyone digs:
    autopilot:
      - do:_start
      - hold:fire
      - until:creatures_released == 24 and slice == 0
      - replay:stages/everyone-digs.txt
      - hold:none*300
    reaches: sum(creature_state[i] == CREATURE_DIG for i in range(24)) == 24

random:
  start: _start
  runs: 4
  seconds: 60
  moves: [left, right, up, down, left+up, right+up, none, fire, fire, fire+down, fire+up, fire+left]

tearcheck:
  scroll: none
  lines: [51, 218]
  ignore: [160-255]             # the characters that draw creatures

claims:
  stores: [$D000-$D010, $D015, $D01C, $D020, $D022-$D023, $D025-$D02B, colour_ram]
