# yaml-language-server: $schema=build/schemas/proofs.json
names:
  score: digits(score_digits, 6)
  # A driver for the autopilots: it keeps to the middle, and passes the nearest car on its open side.
  nearest: max(thing_scale[i] * 8 + i for i in range(7)) % 8
  its_side: thing_side[nearest]
  aim: 128 if thing_scale[nearest] < 14 else (its_side + 44 if its_side < 128 else its_side - 44)
  van_ahead: any(20 < thing_scale[i] < 44 and abs(side - thing_side[i]) < 30 for i in (5, 6))
  rivals_in_front: sum(thing_at_lo[i] + 256 * thing_at_hi[i] > road_position + 27 for i in range(RIVALS))
  too_fast: pace >= 7 and (abs(road_bend) > 24 or van_ahead)

frames:
  playing: state == STATE_RACING

autopilot:
  # Past the first checkpoint, with the finish brought forward.
  first-race:
    - until:PRESS FIRE
    - wait:60
    - mark:title
    - do:_start
    - mark:grid
    - poke:track_length=52
    - do:_race
    - wait:60
    - mark:finish
    - until:state == STATE_READY
    - mark:qualified
  # Off the road at the first bend, and then out of time.
  mishap:
    - do:_start
    - hold:up*100
    - tap:fire
    - hold:up
    - until:stretch == 9
    - mark:bend
    - hold:up+left
    - until:spin != 0
    - mark:crash
    - hold:none
    - key:stop
    - wait:10
    - mark:paused
    - key:stop
    - poke:seconds=3
    - until:OUT OF TIME
    - mark:over
    - until:ENTER YOUR NAME
    - type:ANNA
    - until:PRESS FIRE
    - mark:scores
  _start:
    - until:PRESS FIRE
    - tap:fire
    - until:state == STATE_RACING
  _race:
    - until:state == STATE_RACING
    - steer: &driver
        up: not too_fast
        down: too_fast
        left: side > aim + 4
        right: side < aim - 4
        fire: gear == LOW_GEAR and pace >= 4
        until: state != STATE_RACING
    - hold:none

tearcheck:
  scroll: horizontal
  lines: [139, 178]
  speed: 4
  panel: [51, 130]
  colours: fixed
  autopilot: first-race

claims:
  stores: [$D000-$D003, $D010-$D011, $D015, $D01C, $D020, $D025-$D028, $D40E-$D40F, colour_ram]

mutations:
  bends throw nothing:
    skip: [car_feel_bend]
    caught_by: bends throw the car outwards
    autopilot: first-race
  checkpoints give no time:
    skip: [race_pass_checkpoint]
    caught_by: a checkpoint adds time
    autopilot: first-race
  the verge is empty:
    skip: [meet_scenery]
    caught_by: nothing is driven through
    autopilot: mishap
  everyone is ahead:
    returns: {rivals_ahead: 5}
    caught_by: the place is the rivals ahead and one
    autopilot: first-race
  the raster effect is late:
    constants: {STABLE_TIMER_ZERO: 45}
    caught_by: the bend's picture
    autopilot: mishap
  the skyline jumps by whole cells:
    skip: [road_skyline_slide]
    caught_by: tearcheck

stages:
  all the way:
    autopilot:
      - do:_start
      - limit:100000
      - steer: {<<: *driver, until: "state in (STATE_WON, STATE_GAME_OVER)"}
      - hold:none
      - limit:1000
      - until:state == STATE_WON
      - until:ENTER YOUR NAME
    reaches: track == TRACKS_COUNT - 1 and stretch == track_length - 1
  # The sharpest bends and hills in turn, both verges full, and the rivals in a bunch.
  switchback:
    assets: {tracks: stages/switchback.txt}
    constants: {HEAD_START: 60}
    autopilot:
      - do:_start
      - steer:
          up: 1 == 1
          left: side > (168 if ticks % 128 < 64 else 88)
          right: side < (168 if ticks % 128 < 64 else 88)
          fire: gear == LOW_GEAR and pace >= 4
          until: state != STATE_RACING
    reaches: sum(thing_scale[i] > 0 for i in range(THINGS)) >= 11
  demo:
    autopilot: ["until:shell_state == SHELL_DEMO", "until:shell_state == SHELL_SCORES"]
    reaches: stretch >= 25

random:
  start: _start
  runs: 2
  seconds: 40
  moves: [up, up, up, up+fire, up+left, up+right, up+left, up+right, down, none]
