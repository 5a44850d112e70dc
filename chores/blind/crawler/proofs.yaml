autopilot:
  - until:PRESS FIRE
  - tap:fire
  - steer: &sweep
      left: ticks % 240 < 120
      right: ticks % 240 >= 120
      fire: playing
      until: ticks >= 200
  - mark:play
  - steer: {<<: *sweep, until: ticks >= 2000 or not playing}
  - hold:none
  - until:playing == 0
  - mark:over
  - hold:none*5
  - tap:fire
  - mark:again

frames:
  playing: playing

stages:
  # Among thick toadstools the worms turn often. The gun holds its fire until both pests are out.
  crowd:
    constants: {TOADSTOOLS: 120}
    autopilot:
      - until:PRESS FIRE
      - tap:fire
      - poke:lives=200
      - steer:
          left: ticks % 240 < 120
          right: ticks % 240 >= 120
          fire: sprite_y[SPIDER] and sprite_y[FLEA]
          until: ticks >= 4000
    reaches: >-
      old(segments) >= 22 and segments < old(segments) and sprite_y[SPIDER] and sprite_y[FLEA]
      and old(sprite_y[SHOT1]) and old(sprite_y[SHOT2])

random:
  start: ["until:PRESS FIRE", "tap:fire"]
  runs: 1
  seconds: 30

claims:
  stores: [$D011, $D016, $D018, $D020-$D021, colour_ram]
