frames:
  playing: state != TITLE

names:
  bat_x: sprite_x_lo[0] + 256 * sprite_x_hi[0]
  lowest: max(sprite_y[i] for i in range(1, 4))
  lowest_x: max(sprite_x_lo[i] + 256 * sprite_x_hi[i] for i in range(1, 4) if sprite_y[i] == lowest)

autopilot:
  main:
    - until:PRESS FIRE
    - tap:fire
    - steer: &follow
        left: lowest_x < bat_x + 4
        right: lowest_x > bat_x + 14
        fire: ticks % 8 == 0
        until: ticks > 1200
    - mark:play
    - steer: {<<: *follow, until: ticks > 5000 or state == TITLE}
    - steer: {left: "1", fire: state == SERVING and ticks % 8 == 0, until: state == TITLE}
    - hold:none*2
    - mark:over
    - tap:fire
    - mark:again
  # Two balls are about to break bricks, and the third is in a gap in the wall. Two bonuses fall.
  _crowd:
    - poke:balls=3
    - poke:sprite_x_lo[1]=90
    - poke:sprite_x_hi[1]=0
    - poke:sprite_y[1]=147
    - poke:ball_dx[1]=288
    - poke:ball_dy[1]=-512
    - poke:speed_x_hi[1]=1
    - poke:speed_y_hi[1]=254
    - poke:sprite_x_lo[2]=170
    - poke:sprite_x_hi[2]=0
    - poke:sprite_y[2]=147
    - poke:ball_dx[2]=-288
    - poke:ball_dy[2]=-512
    - poke:speed_x_hi[2]=254
    - poke:speed_y_hi[2]=254
    - poke:sprite_x_lo[3]=220
    - poke:sprite_x_hi[3]=0
    - poke:sprite_y[3]=132
    - poke:ball_dx[3]=288
    - poke:ball_dy[3]=512
    - poke:speed_x_hi[3]=1
    - poke:speed_y_hi[3]=2
    - poke:wall[114]=1
    - poke:wall[119]=1
    - poke:wall[106]=0
    - poke:wall[122]=0
    - poke:bricks_left=120
    - poke:sprite_y[4]=160
    - poke:sprite_x_lo[4]=120
    - poke:sprite_shape[4]=ART_MORE
    - poke:sprite_y[5]=175
    - poke:sprite_x_lo[5]=150
    - poke:sprite_shape[5]=ART_MORE
    - wait:7

stages:
  crowd:
    autopilot: ["until:PRESS FIRE", "tap:fire", "tap:fire", "hold:left", "do:_crowd", "do:_crowd", "do:_crowd",
                "do:_crowd", "hold:right", "do:_crowd", "do:_crowd", "do:_crowd", "do:_crowd", "wait:100"]
    reaches: balls == 3 and sprite_y[4] and sprite_y[5] and old(bricks_left) - bricks_left == 2

random:
  start: ["until:PRESS FIRE", "tap:fire"]
  runs: 2
  seconds: 60
