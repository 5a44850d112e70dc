frames:
  playing: state != TITLE

autopilot:
  main:
    - until:PRESS FIRE
    - tap:fire
    - steer: &fight
        left: ticks // 40 % 4 == 0
        up: ticks // 40 % 4 == 1
        right: ticks // 40 % 4 == 2
        down: ticks // 40 % 4 == 3
        fire: ticks % 40 > 2
        until: ticks > 200
    - mark:play
    - steer: {<<: *fight, until: state == TITLE}
    - hold:none*2
    - mark:over
    - tap:fire
    - mark:again
  # Behind a shield, the hero lets the arena fill and then shoots his way along it.
  _crowd:
    - poke:shield=255
    - poke:to_come=40
    - hold:left*50
    - hold:up*30
    - hold:right*60
    - hold:down*30
    - hold:left*2
    - hold:right+fire*40

stages:
  crowd:
    autopilot: ["until:PRESS FIRE", "tap:fire", "poke:wave=8", "do:_crowd", "do:_crowd", "do:_crowd", "do:_crowd",
                "do:_crowd", "do:_crowd", "do:_crowd", "do:_crowd", "do:_crowd", "do:_crowd"]
    reaches: object_count == 10 and old(bullets_free) == 0 and digits(score_digits, 6) > old(digits(score_digits, 6))

random:
  start: ["until:PRESS FIRE", "tap:fire"]
  runs: 2
  seconds: 60
