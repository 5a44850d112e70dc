names:
  # The autopilot takes the lowest warhead that is still in reach, and aims where it will be in 24 frames.
  lowest_y: max(sprite_y[i] if sprite_y[i] < 165 else 0 for i in range(1, 9))
  prey: max(j if sprite_y[j] == lowest_y else 1 for j in range(1, 9))
  aim_x: sprite_x_lo[prey] + 256 * sprite_x_hi[prey] + (speed_x_lo[prey] + 256 * signed(speed_x_hi[prey])) * 24 / 256
  aim_y: lowest_y + 16 * pace
  points: digits(score_digits, 6)

autopilot:
  - until:PRESS FIRE
  - tap:fire
  - steer: &defend
      left: sight_x > aim_x + 2
      right: sight_x < aim_x - 2
      up: sprite_y[0] > aim_y + 2
      down: sprite_y[0] < aim_y - 2
      fire: abs(sight_x - aim_x) < 6 and abs(sprite_y[0] - aim_y) < 6 and ticks % 12 == 0
      until: ticks >= 330
  - mark:play
  - steer: {<<: *defend, until: wave == 4 or not playing}
  - hold:none
  - until:playing == 0
  - mark:over
  - hold:none*5
  - tap:fire
  - mark:again

frames:
  playing: playing

stages:
  # A long wave fills the sky, and the sight lays a barrage on the lowest warhead.
  crowd:
    autopilot:
      - until:PRESS FIRE
      - tap:fire
      - poke:cities=200
      - poke:to_come=250
      - poke:ammo=255
      - steer:
          <<: *defend
          fire: warheads >= 7 and ticks % 4 == 0
          until: ticks >= 4000
    reaches: old(warheads) == 8 and rockets == 4 and points >= old(points) + 50

random:
  start: ["until:PRESS FIRE", "tap:fire"]
  runs: 1
  seconds: 30

claims:
  stores: [$D011, $D016, $D018, $D020-$D021, colour_ram]
