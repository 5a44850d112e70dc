autopilot:
  - until:PRESS FIRE
  - tap:fire
  - steer:
      right: ticks % 40 < 9
      up: ticks % 200 < 60
      fire: rocks >= 7
      until: ticks >= 600 or not playing
  - mark:play
  - steer:
      right: ticks % 40 < 9
      up: ticks % 200 < 60
      fire: rocks >= 7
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
          right: ticks % 40 < 9
          up: ticks % 200 < 60
          fire: rocks >= 7
          until: ticks >= 4000
    reaches: rocks == 8 and shots == 3 and shield == 0

random:
  start: ["until:PRESS FIRE", "tap:fire"]
  runs: 1
  seconds: 30

claims:
  stores: [$D011, $D016, $D018, $D020-$D021, colour_ram]
