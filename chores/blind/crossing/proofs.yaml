autopilot:
  - until:PRESS FIRE
  - tap:fire
  - steer:
      up: ticks % 7 == 0
      until: ticks >= 600 or not playing
  - mark:play
  - steer:
      up: ticks % 7 == 0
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
          up: ticks % 7 == 0
          until: ticks >= 4000
    reaches: lanes_drawn == 4 and frog_row < 5

random:
  start: ["until:PRESS FIRE", "tap:fire"]
  runs: 1
  seconds: 30

claims:
  stores: [$D011, $D016, $D018, $D020-$D021, colour_ram]
