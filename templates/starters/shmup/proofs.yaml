# yaml-language-server: $schema=build/schemas/proofs.json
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
    - wait:1
    - until:sprites_shown > 0   # at the same step however long the title takes to draw
    - wait:4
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
    - until:ENTER YOUR NAME
    - type:ANNA
    - until:PRESS FIRE
    - mark:scores
  game-over:
    - do:_start
    - hold:left*30
    - hold:fire*270
    - mark:firing
    - key:stop
    - wait:20
    - mark:paused
    - key:stop
    - hold:up
    - until:state == STATE_GAME_OVER
    - until:PRESS FIRE
    - mark:game over
    - tap:fire
    - until:ENTER YOUR NAME
    - type:BO
    - until:state == STATE_TITLE
    - do:_start
    - mark:second game
  demo:
    - until:shell_state == SHELL_DEMO
    - until:shell_state == SHELL_SCORES
    - wait:10
  _start:
    - until:PRESS FIRE
    - tap:fire
    - until:state == STATE_PLAY

mutations:
  a kill pays nothing:
    skip: [score_add_value]
    autopilot: game-over
    caught_by: each kill pays its points
  the ship leaves the playfield:
    constants: {ship.TOP: 30}
    autopilot: game-over
    caught_by: the ship stays on the playfield
  the panel falls behind:
    skip: [print_score]
    autopilot: game-over
    caught_by: the panel shows the score
  the hidden page is not drawn:
    skip: [draw_slice]
    autopilot: game-over
    caught_by: tearcheck
  no music:
    skip: [player.play_frame]
    autopilot: game-over
    caught_by: music

stages:
  # The last stage, ending in half a minute with every slot in use and the widest gun firing,
  # in a ship that cannot crash.
  armada:
    constants: {FIRST_STAGE: 2, LAST_ARMADA: 100, ARMADA_GAP: 17}
    skip: [crash]
    autopilot:
      - do:_start
      - poke:power=2
      - steer:
          left: ticks % 280 < 140
          right: ticks % 280 >= 140
          fire: object_count > 20
          until: boss_state != BOSS_AWAY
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
