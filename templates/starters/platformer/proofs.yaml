# yaml-language-server: $schema=build/schemas/proofs.json
names:
  hero_x: bodies[0].x
  hero_y: bodies[0].y
  live_enemies: sum(0 < bodies[i].type < LEVELS_RAFT for i in range(1, len(bodies)))
  lifts: sum(bodies[i].x + bodies[i].y for i in range(1, len(bodies)) if bodies[i].mode == BODY_PLATFORM)
  owl_phase: sum(bodies[i].state for i in range(1, len(bodies)) if bodies[i].type == LEVELS_OWL)
  score: digits(score_digits, 6)

frames:
  playing: state == STATE_PLAY

# `doit check` plays these. The way through every level is the stage `all the way home`.
autopilot:
  first-level:
    - until:PRESS FIRE
    - wait:10
    - mark:title
    - tap:fire
    - until:state == STATE_READY
    - wait:20
    - mark:card
    - until:state == STATE_PLAY
    - wait:70
    - mark:start
    - route: &level
        name: level-1
        until: state == STATE_CLEAR
        progress: 24 * (coins + crates + stomps) + 150 * fox.has_feather + ticks // 4
        guide: guide.py:nearness
        avoid: state == STATE_DYING
        moves: [right, left, right+fire, left+fire, up, down, fire, none]
        frames: 8
        place: [hero_x // 12, hero_y // 16, "bodies[0].floor > 0", lifts // 16, owl_phase, panel_owl_health]
    - until:state == STATE_READY
    - mark:wood
    - until:state == STATE_PLAY
    - wait:10
  game-over:
    - disk:blank
    - do:_start
    - route: &mishap
        name: mishap-1
        until: state == STATE_DYING
        progress: hero_x
        avoid: state == STATE_CLEAR
        moves: [right, none, right+fire, left]
        frames: 16
        place: [hero_x // 8, hero_y // 8]
    - until:state == STATE_PLAY
    - route: {<<: *mishap, name: mishap-2}
    - until:state == STATE_PLAY
    - route: {<<: *mishap, name: mishap-3}
    - until:GAME OVER
    - mark:over
    - until:ENTER YOUR NAME
    - type:FOX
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
  _next: ["until:state == STATE_PLAY"]
  # Runs and jumps through a crowd that cannot hurt him.
  _charge:
    - poke:fox.safe_time=255
    - steer: {right: "1", fire: fox.safe_time % 64 < 20, until: fox.safe_time < 10}
  _up_and_down:
    - poke:fox.safe_time=255
    - steer: {right: "1", until: hero_x > 360}
    - steer: {left: "1", until: hero_x < 170}
    - poke:fox.safe_time=255
    - steer: {right: "1", fire: fox.safe_time % 64 < 20, until: hero_x > 360}
    - steer: {left: "1", fire: fox.safe_time % 64 < 6, until: hero_x < 170}

mutations:
  coin worth 20:
    constants: {COIN_POINTS: 2 * COIN_POINTS}
    caught_by: score adds up
  enemies wake inside the view:
    constants: {WAKE_COLUMNS: 7}
    caught_by: no pop-in
  enemies never sleep:
    skip: [sleep_if_far]
    caught_by: far enemies sleep
  feet lose the slope:
    skip: [follow_floor]
    caught_by: feet on the surface
  a coin stays on screen:
    skip: [scroll_note_tile]
    caught_by: right page shown
  the colours stand still:
    skip: [paint_move]
    caught_by: first picture
  the colours come late:
    skip: [scroll_paint]
    caught_by: tearcheck
  feet cannot stomp:
    returns: {enemy_strike: 0}
    caught_by: autopilot
  the score is not redrawn:
    skip: [print_score]
    caught_by: the panel is up to date
  no score is saved:
    skip: [high_score_save]
    caught_by: any
    autopilot: game-over

stages:
  all the way home:
    autopilot:
      - do:_start
      - wait:70
      - route: {<<: *level}
      - do:_next
      - route: {<<: *level, name: level-2}
      - do:_next
      - route: {<<: *level, name: level-3}
      - do:_next
      - route: {<<: *level, name: level-4}
      - do:_next
      - route: {<<: *level, name: level-5}
      - do:_next
      - route: {<<: *level, name: level-6}
      - do:_next
      - route: {<<: *level, name: level-7}
      - until:HOME AT LAST
      - until:ENTER YOUR NAME
    reaches: level == LEVELS_COUNT - 1
  five:
    assets: {levels: stages/five.txt}
    autopilot: ["do:_start", "do:_charge", "do:_charge", "do:_charge"]
    reaches: live_enemies >= 5
  eight on a hillside:
    assets: {levels: stages/hillside.txt}
    returns: {enemy_strike: 0}   # so that all stay
    autopilot: ["do:_start", "do:_up_and_down", "do:_up_and_down", "do:_up_and_down"]
    reaches: sprites_shown >= 9 and camera_x != old(camera_x) and camera_y != old(camera_y)

random:
  start: _start
  runs: 4
  seconds: 60
  moves: [right, right, right+fire, right+fire, left, left+fire, fire, down+fire, up, none]

tearcheck:
  scroll: both
  lines: [55, 215]
  panel: [223, 246]
  speed: 2
  stages: [eight on a hillside]

claims:
  stores: [$01, $D018, $D01C, $D020-$D023, $D025-$D026, $D800-$DBE7]
  overruns: [scroll_pages]   # a sky's characters run on into the panel's page: see src/screen.s
