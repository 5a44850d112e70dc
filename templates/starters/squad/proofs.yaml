# yaml-language-server: $schema=build/schemas/proofs.json
names:
  x1: bodies[0].x
  y1: bodies[0].y
  x2: bodies[1].x
  y2: bodies[1].y
  strength: FULL_ARMOUR * reserves + rangers[0].armour
  live_machines: sum(0 < bodies[i].type <= MAP_SPECIAL for i in range(2, len(bodies)))
  flying: sum(bullet_life[i] > 0 for i in range(len(bullet_life)))
  score: digits(score_digits, 6)

frames:
  playing: state == STATE_PLAY

# `doit check` plays these. The way through every mission is the stage `all the way`.
autopilot:
  first-mission:
    - until:PRESS FIRE TO PLAY
    - wait:5
    - mark:title
    - tap:fire
    - until:HORNET VALLEY
    - wait:2
    - mark:orders
    - do:_go
    - wait:2
    - mark:start
    - route: &search
        name: first-beacon
        until: beacons == 1
        progress: 60 * strength + 6 * (score // 100 + owed // 10) + 80 * (rangers[0].weapon > 0)
        guide: guide.py:nearness
        avoid: rangers[0].state != RANGER_FIGHTING
        moves: [up+fire, up+right+fire, right+fire, down+right+fire, down+fire, down+left+fire, left+fire, up+left+fire]
        frames: 16
        place: [x1 // 12, y1 // 12, beacons, panel_bar, ticks // 160]
    - until:panel_news == 0
    - mark:beacon
    - poke:state=3   # STATE_CLEAR
    - until:MISSION COMPLETE
    - until:RUST CANYON
    - do:_go
    - wait:20
    - mark:canyon
  # The second ranger joins, and they walk apart. Then they go in with no reserves, and fall.
  two-players:
    - limit:3000
    - disk:blank
    - do:_start
    - do:_join
    - steer: {left: "1", until: x2 - x1 > 100, other: {right: "1"}}
    - mark:apart
    - steer: {right: x1 < 150, until: x1 >= 150 and x2 <= 150, other: {left: x2 > 150}}
    - steer: {up: "1", fire: "1", until: score > 0, other: {up: "1", fire: "1"}}
    - poke:reserves=1
    - poke:rangers[0].armour=1
    - poke:rangers[1].armour=2
    - poke:panel_news=15
    - steer: {up: "1", until: state != STATE_PLAY, other: {up: "1"}}
    - until:THE SQUAD IS LOST
    - until:THE MACHINES MARCH ON
    - wait:5
    - mark:over
    - until:ENTER YOUR NAME
    - type:ACE
    - until:SCORES SAVED
    - power-cycle
    - until:PRESS FIRE TO PLAY
  demo:
    - do:_start
    - key:stop
    - until:PAUSED
    - key:q
    - until:shell_state == SHELL_DEMO
    - until:shell_state == SHELL_SCORES
  _start: ["until:PRESS FIRE TO PLAY", "tap:fire", "until:state == STATE_BRIEFING", "do:_go"]
  # Past the orders, which come when the part has loaded.
  _go:
    - steer: {fire: ticks % 4 < 2, until: state == STATE_PLAY}
    - hold:none
  _next: ["until:state == STATE_BRIEFING", "do:_go"]
  _join: ["port:1", "tap:fire", "port:2"]
  _well_armed: ["do:_start", "do:_join", "poke:rangers[0].weapon=1", "poke:rangers[1].weapon=2"]
  _go_in: [steer: {up: "1", until: y1 < 150, other: {up: "1"}}]
  # Both run in a diamond, and fire.
  _circle:
    - steer:
        left: ticks % 256 < 128
        right: ticks % 256 >= 128
        up: (ticks + 64) % 256 < 128
        down: (ticks + 64) % 256 >= 128
        fire: "1"
        until: ticks % 1024 == 0 or state != STATE_PLAY
        other:
          left: (ticks + 21) % 256 < 128
          right: (ticks + 21) % 256 >= 128
          up: (ticks + 85) % 256 < 128
          down: (ticks + 85) % 256 >= 128
          fire: "1"
    - wait:1

mutations:
  walls stop nobody:
    constants: {world_roaming.WALLS: 0}
    caught_by: nobody in a wall
  a crate that is shot stays on screen:
    skip: [scroll_note_tile]
    caught_by: only bullets cover the map
  the gate is open from the start:
    skip: [ground_survey]
    caught_by: the gate is shut while a beacon stands
  the score is not redrawn:
    skip: [print_score]
    caught_by: the panel is up to date
  the camera stands still:
    skip: [players_follow]
    caught_by: first picture
  the second ranger cannot join:
    skip: [join]
    caught_by: autopilot
    autopilot: two-players
  a part is used before it is loaded:
    skip: [load_part]
    caught_by: memory
  the canyon has the valley's tiles:
    assets: {tiles.canyon: [assets/tiles.txt, assets/valley/tiles.txt]}
    caught_by: the canyon has its own part
  the colours stand still:
    skip: [paint_colours]
    caught_by: tearcheck

stages:
  all the way:
    autopilot:
      - do:_start
      - wait:2
      - route: &mission {<<: *search, name: valley, until: state == STATE_CLEAR}
      - do:_next
      - route: {<<: *mission, name: canyon}
      - do:_next
      - route: {<<: *mission, name: glacier}
      - do:_next
      - route: {<<: *mission, name: foundry}
      - do:_next
      - route: {<<: *mission, name: hall}
      - until:WELCOME HOME
      - until:ENTER YOUR NAME
    reaches: mission == MISSIONS - 1
  two in a crowd:
    assets: {map.valley: [assets/objects.txt, stages/crowd.txt]}
    skip: [ranger_hurt]
    autopilot: ["do:_well_armed", "do:_circle", "do:_circle"]
    reaches: sprites_shown >= 11 and flying >= 8 and camera_x != old(camera_x) and camera_y != old(camera_y)
  two against the boss:
    constants: {FIRST_MISSION: 4}
    skip: [ranger_hurt]
    autopilot: ["do:_well_armed", "do:_go_in", "do:_circle", "do:_circle"]
    reaches: sprites_shown >= 8 and panel_bar > 0

random:
  start: _start
  runs: 2
  seconds: 25
  joysticks: 2
  moves: [up+fire, up+fire, up+right+fire, right+fire, right+fire, down+right, down+fire, left+fire, up+left, fire, none]

tearcheck:
  scroll: both
  lines: [55, 215]
  panel: [223, 246]
  speed: 1
  ignore: [0-15]   # the bullets
  autopilot: two-players
  stages: [two in a crowd]

claims:
  stores: [$D01C, $D020-$D023, $D025-$D026, colour_ram]
  patches: [tiles_chars]   # the gates, and the camp's headline
