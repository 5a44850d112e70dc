autopilot:
  - until:PRESS FIRE
  - tap:fire
  - steer:
      left: ticks % 290 < 145
      right: ticks % 290 >= 145
      fire: ticks % 1500 > 350 or ticks % 100 == 0 or not playing and ticks % 2 == 0
      until: ticks >= 600 or not playing
  - mark:play
  - steer:
      left: ticks % 290 < 145
      right: ticks % 290 >= 145
      fire: ticks % 1500 > 350 or ticks % 100 == 0 or not playing and ticks % 2 == 0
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
          left: ticks % 290 < 145
          right: ticks % 290 >= 145
          fire: ticks % 256 == 110 or ticks > 2400 and ticks % 2 == 0
          until: ticks >= 4000
    reaches: remaining >= 36 and bombs == 4 and top != old(top)

random:
  start: ["until:PRESS FIRE", "tap:fire"]
  runs: 1
  seconds: 30

claims:
  stores: [$D011, $D016, $D018, $D020-$D021, colour_ram]
