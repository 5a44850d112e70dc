# yaml-language-server: $schema=build/schemas/proofs.json
names:
  score: digits(score_digits, 6)

frames:
  playing: state == STATE_PLAY

# `doit check` plays these. The way through every cave is the stage `all the way up`.
autopilot:
  first-cave:
    - until:PRESS FIRE
    - wait:200
    - mark:title
    - tap:fire
    - until:state == STATE_PLAY
    - route: &cave
        name: cave-1
        until: state == STATE_CLEAR
        progress: -100 * gems_wanted
        guide: guide.py:promise
        avoid: state == STATE_DYING
        moves: [right, left, down, up, none]
        frames: 8
        place: [hero_column, hero_row, gems_wanted]
    - mark:door
    - until:state == STATE_CARD
    - wait:20
    - mark:card
    - until:state == STATE_PLAY
    - wait:20
    - mark:start
  game-over:
    - limit:3000
    - disk:blank
    - do:_start
    - route: {<<: *cave, name: first-gem, until: gems > 0}
    - hold:down*8
    - hold:fire
    - until:lives == 2
    - hold:none
    - until:state == STATE_PLAY
    - hold:fire+down*16
    - hold:fire
    - until:state == STATE_OVER
    - hold:none*20
    - mark:over
    - until:ENTER YOUR NAME
    - type:MOLE
    - until:SCORES SAVED
    - power-cycle
    - until:PRESS FIRE
  demo:
    - do:_start
    - key:stop
    - until:PAUSED
    - key:q
    - until:shell_state == SHELL_DEMO
    - until:shell_state == SHELL_SCORES
  _start:
    - until:PRESS FIRE
    - tap:fire
    - until:state == STATE_PLAY
  _next: ["hold:none", "until:state == STATE_PLAY"]
  # Along the covered way of a crowded stage, and up and down its shaft.
  _tour:
    - do:_start
    - steer: {right: "1", until: hero_column == 26}
    - steer: {up: "1", until: hero_row == 4}
    - steer: {down: "1", until: hero_row == 22}
    - steer: {up: "1", until: hero_row == 12}
    - steer: {left: "1", until: hero_column == 12}

mutations:
  gem worth 20:
    constants: {GEM_POINTS: 2 * GEM_POINTS}
    caught_by: score adds up
  the clock stands still:
    constants: {cave.SECOND: 255}
    caught_by: the clock
  the sprite strays from his tile:
    constants: {PIXELS_A_FRAME: 1}
    caught_by: the sprite ends on his tile
  the picture is never renewed:
    skip: [copy_view]
    caught_by: the copy is the map
  the colours stand still:
    skip: [paint_move]
    caught_by: the picture is the copy
  the camera jumps:
    skip: [glide]
    caught_by: tearcheck
  rocks hang in the air:
    skip: [rules_begin]
    caught_by: autopilot
  the panel forgets:
    constants: {GEMS_COLUMN: 7}
    caught_by: the panel is up to date
  no score is saved:
    skip: [high_score_save]
    caught_by: any
    autopilot: game-over

stages:
  all the way up:
    autopilot:
      - do:_start
      - route: {<<: *cave}
      - do:_next
      - route: {<<: *cave, name: cave-2}
      - do:_next
      - route: {<<: *cave, name: cave-3}
      - do:_next
      - route: {<<: *cave, name: cave-4}
      - do:_next
      - route: {<<: *cave, name: cave-5}
      - do:_next
      - route: {<<: *cave, name: cave-6}
      - do:_next
      - route: {<<: *cave, name: cave-7}
      - do:_next
      - route: {<<: *cave, name: cave-8}
      - do:_next
      - route: {<<: *cave, name: cave-9}
      - do:_next
      - route: {<<: *cave, name: cave-10}
      - until:THE RICHEST MOLE
      - until:ENTER YOUR NAME
    reaches: cave == CAVES_COUNT - 1
  avalanche:
    assets: {caves: stages/avalanche.txt}
    autopilot: _tour
    reaches: steps_frame == STEP_FRAMES and rules_state   # too busy for one step
  fireworks:
    assets: {caves: stages/fireworks.txt}
    autopilot: _tour
    reaches: rules_noises & BANG and camera_x != old(camera_x)
  out of time:
    autopilot: ["do:_start", "poke:seconds_left=3", "poke:panel_stale=PANEL_CLOCK", "until:OUT OF TIME", "until:lives == 2"]
    reaches: seconds_left == 1

random:
  start: _start
  runs: 3
  seconds: 40
  moves: [right, right, down, down, left, up, right+fire, down+fire, none]

tearcheck:
  scroll: both
  lines: [55, 215]
  panel: [223, 246]
  speed: 2
  stages: [avalanche, fireworks]

claims:
  stores: [$D000-$D001, $D010, $D015, $D01C, $D020, $D022-$D023, $D025-$D027, colour_ram]
  patches: [tiles_chars]
