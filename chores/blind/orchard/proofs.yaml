autopilot:
  - until:PRESS FIRE
  - tap:fire
  - steer:
      left: ticks % 310 < 155
      right: ticks % 310 >= 155
      fire: ticks % 700 < 450
      until: ticks >= 600 or not playing
  - mark:play
  - steer:
      left: ticks % 310 < 155
      right: ticks % 310 >= 155
      fire: ticks % 700 < 450
      until: not playing
  - mark:over
  - hold:none*5
  - tap:fire
  - mark:again

frames:
  playing: playing

stages:
  crowd:
    autopilot:
      - until:PRESS FIRE
      - tap:fire
      - poke:lives=200
      - steer:
          left: ticks % 310 < 155
          right: ticks % 310 >= 155
          fire: ticks % 700 < 450
          until: ticks >= 4000
    reaches: falling == 6

random:
  start: ["until:PRESS FIRE", "tap:fire"]
  runs: 1
  seconds: 30

claims:
  stores: [$D011, $D016, $D018, $D020-$D021, colour_ram]
