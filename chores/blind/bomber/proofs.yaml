autopilot:
  - until:PRESS FIRE
  - tap:fire
  - steer: &roam
      right: ticks // 41 % 7 in (0, 2, 5)
      down: ticks // 41 % 7 in (1, 4)
      left: ticks // 41 % 7 == 3
      up: ticks // 41 % 7 == 6
      fire: ticks % 29 == 0
      other:
        left: ticks // 37 % 7 in (0, 2, 5)
        up: ticks // 37 % 7 in (1, 4)
        right: ticks // 37 % 7 == 3
        down: ticks // 37 % 7 == 6
        fire: ticks % 31 == 0
      until: ticks >= 165
  - mark:play
  - steer: {<<: *roam, until: not playing}
  - mark:over
  - hold:none*5
  - tap:fire
  - mark:again

frames:
  playing: playing

stages:
  # With few crates, everybody walks and blasts are whole. The players lay all the bombs that they can.
  crowd:
    constants: {CRATE_ODDS: 30}
    autopilot:
      - until:PRESS FIRE
      - tap:fire
      - poke:lives[0]=200
      - poke:lives[1]=200
      - steer: {<<: *roam, until: ticks >= 6000}
    reaches: old(monsters) == 6 and monsters < 6 and any(glow[i] == 25 for i in range(6))

random:
  start: ["until:PRESS FIRE", "tap:fire"]
  runs: 1
  seconds: 30
  joysticks: 2

claims:
  stores: [$D011, $D016, $D018, $D020-$D021, colour_ram]
