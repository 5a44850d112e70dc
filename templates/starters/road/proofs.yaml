# yaml-language-server: $schema=build/schemas/proofs.json
names:
  score: digits(score_digits, 6)
  cars_on_road: sum(cars[i].state == CAR_DRIVING for i in range(7))
  pursuers_on_road: sum(cars[i].state == CAR_DRIVING for i in range(PURSUERS))
  # The player's cell of the map. A tile is two cells by four, and each cell has a table of its own.
  column: cars[CAR_PLAYER].x // 8
  row: cars[CAR_PLAYER].y // 8
  tile_under_player: world_tiles[row // 4 * 20 + column // 2]
  ground_under_player: scenery_material[byte(scenery_cells + (row % 4 * 2 + column % 2) * SCENERY_TILE_COUNT + tile_under_player)]
  # How much more of the road lies to the player's left than to its right, five rows ahead.
  ahead: max(row - 5, 0)
  road_to_the_left: >-
    sum(column - i for i in range(max(column - 5, 0), min(column + 6, 40))
    if scenery_material[byte(scenery_cells + (ahead % 4 * 2 + i % 2) * SCENERY_TILE_COUNT
    + world_tiles[ahead // 4 * 20 + i // 2])] == SCENERY_ON_ROAD)

frames:
  playing: state == STATE_DRIVING or state == STATE_CRASHED

autopilot:
  win:
    - do:_start
    - route:
        name: win
        until: state == STATE_WON
        progress: ticks * 4 + score // 20 - abs(road_to_the_left)
        avoid: state == STATE_CRASHED or (state == STATE_DRIVING and 120 * seconds < scroll_y - FINISH_Y)
        moves: [up+fire, up+left+fire, up+right+fire, down+fire, down+left, down+right]
        frames: 10
        place: [ticks // 10, column]
    - hold:none
    - until:LAST FERRY
    - mark:ending
    - until:ENTER YOUR NAME
    - type:ANNA
    - until:PRESS FIRE
    - mark:scores
  game-over:
    - until:state == STATE_TITLE
    - wait:22
    - mark:title
    - do:_start
    - hold:up*80
    - mark:driving
    - key:stop
    - wait:20
    - mark:paused
    - key:stop
    - hold:right
    - until:state == STATE_CRASHED
    - mark:crash
    - until:GAME OVER
    - wait:12
    - mark:over
  # Weaves about the middle of the road and fires. It has no route to find again after an edit.
  skirmish:
    - do:_start
    - steer:
        left: road_to_the_left > 3 or (road_to_the_left >= 0 and ticks % 64 < 20)
        right: road_to_the_left < -3 or (road_to_the_left <= 0 and 32 <= ticks % 64 < 52)
        up: 1 == 1
        fire: 1 == 1
        until: ticks >= 1500 or lives < 2 or state == STATE_GAME_OVER
  # Nobody plays: the title and the demo, and then a game with the joystick left alone.
  idle:
    - until:shell_state == SHELL_DEMO
    - until:shell_state == SHELL_SCORES
    - do:_start
    - until:state == STATE_GAME_OVER
    - mark:idle
  _start:
    - until:state == STATE_TITLE   # at the same step on every machine, as the picture is not
    - wait:3
    - tap:fire
    - until:state == STATE_DRIVING

tearcheck:
  scroll: vertical
  lines: [55, 207]
  speed: 3
  colours: fixed

claims:
  stores: [$D01C, $D020, $D022-$D023, $D025-$D026, $D800-$DBE7]

mutations:
  shoves pay nothing extra:
    constants: {SHOVED_ON_LAND: 1, SHOVED_IN_WATER: 1}
    caught_by: final score
    autopilot: win
  the clock stands still:
    skip: [run_clock]
    caught_by: the clock runs
    autopilot: skirmish
  cars are not probed:
    skip: [world_cars_contact.wreck]
    caught_by: the player is on the road
    autopilot: game-over
  cars pop in:
    constants: {CAR_BEHIND: 155}
    caught_by: cars join out of sight
    autopilot: skirmish
  the hidden page is not drawn:
    skip: [draw_slice]
    caught_by: tearcheck
    autopilot: skirmish

stages:
  pack:
    constants: {FIRST_COURSE: COURSES_COUNT - 1, TRAFFIC_CHANCE: 255, CRATE_CHANCE: 0}
    skip: [strike]
    autopilot: skirmish
    reaches: cars_on_road == 7
  # Seven cars at top speed, dropped into one heap.
  pile-up:
    constants: {FIRST_COURSE: COURSES_COUNT - 1, TRAFFIC_CHANCE: 255, CRATE_CHANCE: 0}
    autopilot:
      - do:_start
      - steer: {left: road_to_the_left > 3, right: road_to_the_left < -3, up: 1 == 1, until: cars_on_road == 7}
      - poke:cars[0].x=148
      - poke:cars[0].y=scroll_y+81
      - poke:cars[1].x=160
      - poke:cars[1].y=scroll_y+81
      - poke:cars[2].x=172
      - poke:cars[2].y=scroll_y+81
      - poke:cars[3].x=148
      - poke:cars[3].y=scroll_y+99
      - poke:cars[4].x=172
      - poke:cars[4].y=scroll_y+99
      - poke:cars[5].x=160
      - poke:cars[5].y=scroll_y+123
      - poke:cars[6].x=160
      - poke:cars[6].y=scroll_y+99
      - wait:30
    reaches: cars_touched == 4   # the most that a step settles
  # Crates all the way, and pursuers to use them on.
  armoury:
    constants: {FIRST_COURSE: 1, TRAFFIC_CHANCE: 255, CRATE_CHANCE: 255, START_LIVES: 5}
    autopilot: skirmish
    reaches: weapon != GUN

random:
  start: _start
  runs: 2
  seconds: 60
  moves: [up, up, up+fire, up+fire, up+left+fire, up+right+fire, left, right, down, none]
