techniques:
  - {name: scroll_panel_split, options: {row: 21, vertical: true}}
  - {name: soft_scroll_v, every: 2, turn: 0, options: {max_speed: 1, tile_width: 4, tile_height: 4}}
  - {name: sprite_multiplex_game, count: 24, usual: 8, options: {last_y: 209}}
  - {name: object_pool, count: 23, every: 6, turn: 3}
  - {name: wave_director, count: 23, usual: 7, options: {bottom: 214}}
  - {name: sprite_animation_table, count: 24, usual: 8, every: 6, turn: 1}
  - {name: per_frame_hitbox, count: 24, times: 2, every: 2, turn: 1}
  - {name: char_bullets, count: 6, usual: 5, options: {rows: 21, first_code: 250}}
  - joystick_edge_detect
  - {name: decimal_print, every: 6, turn: 4}
  - sid_play_routine_pattern

# The worst frame is in a crowd, where scrolling and the bullets' tests take two turns: see
# src/main.c. The six turns are firing, a hit, and the four of take_turns().
plan:
  rules:
    - {name: the frame's order, statements: 17, calls: 8, arguments: 2}
    - {name: flying the ship, statements: 23, calls: 1}
    - {name: one bullet's test, statements: 5, array_statements: 3, cycles: 500, every: 2, turn: 0}
    - {name: setting up two tests, statements: 5, array_statements: 3, count: 2, every: 2, turn: 1}
    - {name: firing three bolts, statements: 18, array_statements: 1, calls: 1, cycles: 200, every: 6, turn: 5}
    - {name: an enemy comes, statements: 1, array_statements: 9, calls: 1, arguments: 1, every: 8}
    - {name: an enemy shoots, statements: 8, array_statements: 17, calls: 3, arguments: 5, every: 6, turn: 3}
    - {name: an enemy dies, statements: 8, array_statements: 15, calls: 3, arguments: 2, every: 6, turn: 2}
    - {name: the ship's own hit test, cycles: 500, every: 6, turn: 0}

assets:
  world: {kind: tiles, file: assets/world.txt}
  panel: {kind: charset, file: assets/panel.txt, base: assets/font.txt}
  stages: {kind: map, file: assets/stages.txt, tiles: world}
  sprites: {kind: sprites, file: assets/sprites.txt}
  music: {kind: music, file: assets/music.txt}

frames:
  playing: state == STATE_PLAY

names:
  score: digits(score_digits, 6) + unpaid
  # How far to the side the nearest thing worth flying at is.
  off_target: >-
    min(abs(sprite_x_lo[i] + 256 * sprite_x_hi[i] - 2 * ship_half_x)
        if object_type[i] not in (0, SHOT, BLAST) and sprite_y[i] < sprite_y[SHIP] + 10 else 100
        for i in range(1, 24))
  boss_damage: BOSS_ENERGY - boss_energy if boss_state == BOSS_FIGHTING else 0
  # What the search for a winning route likes: time survived, damage done and a good position.
  merit: >-
    20 * ticks + score + 600 * power + 60 * boss_damage - off_target
    - abs(sprite_y[SHIP] - 180) // 2

autopilot:
  win:
    - until:PRESS FIRE
    - mark:title
    - tap:fire
    - until:GET READY
    - mark:briefing
    - route:
        name: to-the-first-boss
        until: boss_damage >= 12
        progress: merit
        avoid: wrecked or sprites_dropped
        moves: [fire, left+fire, right+fire, up+fire, down+fire]
        frames: 10
    - mark:boss
    - route:
        name: to-the-end
        until: state == STATE_WON
        progress: merit
        avoid: wrecked or sprites_dropped
        moves: [fire, left+fire, right+fire, up+fire, down+fire]
        frames: 10
    - hold:none
    - until:PRESS FIRE
    - mark:victory
  game-over:
    - do:_start
    - hold:left*30
    - hold:fire*270
    - mark:firing
    - hold:up
    - until:state == STATE_GAME_OVER
    - until:PRESS FIRE
    - mark:game over
    - tap:fire
    - until:state == STATE_TITLE
    - do:_start
    - mark:second game
  _start:
    - until:PRESS FIRE
    - tap:fire
    - until:state == STATE_PLAY

mutations:
  points counted twice:
    edits: [{file: src/enemies.c, find: "+= points[type];", replace: "+= 2 * points[type];"}]
    autopilot: game-over
    caught_by: each kill pays its points
  one crash ends the game:
    edits: [{file: src/ship.c, find: "--lives;", replace: "lives = 0;"}]
    autopilot: game-over
    caught_by: a crash costs a ship
  the ship leaves the playfield:
    edits: [{file: src/ship.c, find: "#define TOP 70", replace: "#define TOP 30"}]
    autopilot: game-over
    caught_by: the ship stays on the playfield
  bullets drawn on one page only:
    edits: [{file: src/main.c, find: "bullet_page = sprite_screen =", replace: "sprite_screen ="}]
    autopilot: game-over
    caught_by: the bullets are on the page shown
  the fine scroll is lost:
    edits: [{file: src/main.c, find: "bullet_scroll = scroll_v_flipped;", replace: "bullet_scroll = scroll_v_flipped; playfield_d011 &= 0xF8;"}]
    autopilot: game-over
    caught_by: tearcheck
  no music:
    edits: [{file: src/main.c, find: "sprites_commit();\n    music_update();", replace: "sprites_commit();"}]
    autopilot: game-over
    caught_by: music

stages:
  # Half a minute with every slot in use and the widest gun firing, in a ship that cannot crash.
  armada:
    edits:
      - {file: src/stages.c, find: "outpost_waves[] = {", replace: "outpost_waves[] = {ARMADA(0, 100, 17), WAVES_CLEAR,"}
      - {file: src/ship.c, find: "(!shield &&", replace: "(shield == 255 &&"}
    autopilot:
      - do:_start
      - poke:power=2
      - steer:
          left: ticks % 280 < 140
          right: ticks % 280 >= 140
          fire: ticks > 200
          until: ticks == 1700
    reaches: sprites_shown == 24 and bullets_free == 0

random:
  start: _start
  runs: 2
  seconds: 60
  moves: [fire, left+fire, right+fire, up+fire, down+fire, left+up+fire, right+down+fire, left, right, none]

tearcheck:
  scroll: vertical
  lines: [55, 214]
  speed: 1
  panel: [224, 246]
  ignore: [$FA-$FF]
  colours: fixed

claims:
  stores: [$D01C, $D020, $D022-$D023, $D025-$D026, $D800-$DBE7]
