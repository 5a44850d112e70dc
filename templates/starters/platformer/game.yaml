techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - {name: irq_chain_table, count: 1}   # the horizon
  - {name: scroll_panel_split, options: {row: 22, own_background: false}}
  - joystick_edge_detect
  - sid_play_routine_pattern
  - {name: high_score_persist, options: {bytes: 6}}
  - {name: tile_map_render, options: {rows: 7, top_row: 8}}
  - {name: soft_scroll_h, count: 1, options: {half_last_row: true}}
  - {name: charset_parallax, count: 10, every: 2, turn: 0, options: {address: $EFC0, in_map: false}}
  - {name: charset_animation, every: 2, turn: 0}
  - {name: decimal_print, every: 16}
  - fixed_point_8_8
  - {name: tile_grid_collision, count: 13, usual: 4}
  - {name: object_pool, count: 12, peak: 1}
  - {name: actor_activation_window, every: 2, turn: 0, options: {scan: 8}}
  - {name: sprite_animation_table, count: 13, every: 2, turn: 1}
  - {name: per_frame_hitbox, count: 13, every: 2, turn: 1}
  - {name: sprite_multiplex_game, count: 13, usual: 4, options: {camera: true, last_y: 224}}

plan:
  rules:
    - {name: frame loop and view, statements: 12, wide_statements: 2, calls: 5}
    - {name: the horizon's registers, cycles: 80}
    - {name: steering the hero, statements: 12}
    - {name: the hero's turn, statements: 20, calls: 2, every: 2, turn: 1}
    - {name: two enemies think, statements: 16, array_statements: 7, calls: 4, every: 2, turn: 0}
    - {name: an enemy wakes, statements: 10, array_statements: 10, calls: 4, every: 64}
    - {name: an item is taken, statements: 10, wide_statements: 2, calls: 3, every: 32}
    - {name: load a level, cycles: 500000, phase: transition}

memory:
  charset: {start: $E800, size: $0800}
  sky: {start: $F000, size: $0800, empty: true}
  font: {start: $F800, size: $0200}

assets:
  hero: {kind: sprites, file: assets/hero.txt}
  creatures: {kind: sprites, file: assets/creatures.txt}
  tiles: {kind: tiles, file: assets/tiles.txt}
  levels: {kind: map, file: assets/levels.txt, tiles: tiles, compress: rle}
  motion: {kind: charset, file: assets/motion.txt, segment: RODATA}
  # Letters in a sky are its multicolour2, outlined in its background.
  sky1: &sky {kind: tiles, file: assets/sky1.png, tile_size: 1x1, segment: RODATA}
  sky2: {<<: *sky, file: assets/sky2.png, background: black}
  sky3: {<<: *sky, file: assets/sky3.png, background: black}
  font: {kind: charset, file: assets/font.txt, segment: FONT}
  music: {kind: music, file: assets/music.txt}

names:
  hero_x: sprite_x_lo[0] + 256 * sprite_x_hi[0]
  hero_feet: (sprite_y[0] - 93) % 256
  grounded: jump_phase[0] == JUMP_GROUNDED
  live_enemies: object_count
  score: digits(score_digits, 6) + points_due

frames:
  playing: state == STATE_PLAY

autopilot:
  win:
    - until:PRESS FIRE
    - mark:title
    - do:_start
    - mark:start
    - route: &level
        name: level-1
        until: state == STATE_CLEAR
        progress: hero_x + 24 * (coins + crates + stomps)
        avoid: state == STATE_DYING
        moves: [right, right+fire, none, left]
        frames: 8
        place: [hero_x // 8, hero_feet // 8, grounded]
    - mark:wood
    - until:state == STATE_PLAY
    - route: {<<: *level, name: level-2}
    - until:state == STATE_PLAY
    - route: {<<: *level, name: level-3}
    - until:HOME AT LAST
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
        place: [hero_x // 8, hero_feet // 8, grounded]
    - until:state == STATE_PLAY
    - route:   # out and back, so that the map scrolls both ways
        <<: *level
        name: out
        until: scroll_h_column > 24 or hero_x > 8 * map_width
    - route: {<<: *level, name: back, until: hero_x < 100, progress: -hero_x, moves: [left, left+fire, none]}
    - route: {<<: *mishap, name: mishap-2}
    - until:state == STATE_PLAY
    - route: {<<: *mishap, name: mishap-3}
    - until:GAME OVER
    - mark:over
    - until:PRESS FIRE
    - power-cycle
    - until:PRESS FIRE
  _start:
    - until:PRESS FIRE
    - tap:fire
    - until:state == STATE_PLAY
  # Runs and jumps through a crowd that cannot hurt him.
  _charge:
    - poke:safe_time=255
    - steer: {right: "1", fire: safe_time % 32 < 10, until: safe_time < 130}
  _lap:
    - poke:safe_time=255
    - steer: {right: "1", fire: safe_time % 32 < 10, until: hero_x > 250}
    - steer: {left: "1", fire: safe_time % 32 < 10, until: hero_x < 110}

mutations:
  coin worth 20:
    edits: [{file: src/score.c, find: "points_due += COIN_POINTS;", replace: "points_due += 2 * COIN_POINTS;"}]
    caught_by: score adds up
  enemies wake inside the view:
    edits: [{file: src/lib/actor_activation_window/actor_activation_window.s, find: "VIEW_COLUMNS = 39", replace: "VIEW_COLUMNS = 30"}]
    caught_by: no pop-in
  enemies never sleep:
    edits: [{file: src/lib/actor_activation_window/actor_activation_window.s, find: "jsr sleep_one", replace: ""}]
    caught_by: drop window
  slopes read a pixel to the side:
    edits: [{file: src/lib/slope_collision/slope_collision.s, find: "ora probe_across", replace: "ora probe_across\n ora #1"}]
    caught_by: feet on the surface
  a coin stays on screen:
    edits: [{file: src/items.c, find: ", scroll_h_show_tile())", replace: ")"}]
    caught_by: right page shown
  the page on display is redrawn:
    edits: [{file: src/lib/soft_scroll_h/soft_scroll_h.s, find: "ldx page_to_left,y\n        clc", replace: "ldx shown\n        clc"}]
    caught_by: tearcheck
  feet cannot stomp:
    edits: [{file: src/hero.c, find: "(hit_by[0] & BOX_FEET)", replace: "0"}]
    caught_by: autopilot
  the score is not redrawn:
    edits: [{file: src/panel.c, find: "print_score();", replace: ""}]
    caught_by: the panel is up to date
  no high score is saved:
    edits: [{file: src/score.c, find: "    high_score_save();", replace: ""}]
    caught_by: high score survives the power switch
    autopilot: game-over

# The limits on cost are those that the game began with. Raise them as it grows.
stages:
  first level:
    autopilot: ["do:_start", "replay:routes/level-1-{model}.txt"]
    reaches: scroll_h_column > 0
    max_worst: {pal: 5900}
  five:
    assets: {levels: stages/five.txt}
    autopilot: ["do:_start", "do:_charge", "do:_charge", "do:_charge", "ntsc:do:_charge", "ntsc:do:_charge"]
    reaches: live_enemies == 5
    max_worst: {pal: 7250}
  twelve:
    assets: {levels: stages/twelve.txt}
    edits: [{file: src/hero.c, find: "(hit_by[0] & BOX_FEET)", replace: "0"}]   # so that all stay
    autopilot: ["do:_start", "do:_lap", "do:_lap", "do:_lap", "do:_lap", "do:_lap", "do:_lap"]
    reaches: live_enemies == 12 and sprites_shown == 13

random:
  start: _start
  runs: 4
  seconds: 60
  moves: [right, right, right+fire, right+fire, left, left+fire, fire, down+fire, none]

tearcheck:
  scroll: horizontal
  lines: [115, 218]
  panel: [227, 250]
  speed: 2
  colours: fixed

claims:
  stores: [$D016, $D018, $D01C, $D020-$D023, $D025-$D026, $D800-$DBE7]
