frames:
  playing: state != TITLE

autopilot:
  main:
    - until:PRESS FIRE
    - tap:fire
    - steer: &roam
        left: ticks // 37 % 7 in (0, 3)
        up: ticks // 37 % 7 in (1, 5)
        right: ticks // 37 % 7 in (2, 6)
        down: ticks // 37 % 7 == 4
        until: ticks > 260
    - mark:play
    - steer: {<<: *roam, until: state == TITLE}
    - mark:over
    - tap:fire
    - mark:again
  # The hero eats, and a pair of hunters stand at crossroads, on that pair's beat.
  _crowd:
    - until:state == PLAYING and clock % 16 == 15
    - poke:lives=3
    - poke:tile[0]=$34
    - poke:progress[0]=0
    - poke:sprite_x_lo[0]=88
    - poke:sprite_y[0]=114
    - poke:dots=90
    - poke:tile[1]=$7A
    - poke:sprite_x_lo[1]=184
    - poke:sprite_y[1]=178
    - poke:tile[2]=$74
    - poke:sprite_x_lo[2]=88
    - poke:sprite_y[2]=178
  _dot: ["do:_crowd", "poke:maze[$34]=FONT_DOT", "wait:20"]
  _pill: ["do:_crowd", "poke:maze[$34]=FONT_PILL", "wait:20"]

stages:
  crowd:
    autopilot: ["until:PRESS FIRE", "tap:fire", "hold:right", "until:asleep[4] == 0", "do:_dot", "do:_dot",
                "do:_dot", "do:_dot", "do:_pill", "do:_dot", "do:_pill", "do:_dot", "wait:300"]
    reaches: dots < old(dots) and progress[1] == 1 and progress[2] == 1 and not any(asleep[i] for i in range(5))

random:
  start: ["until:PRESS FIRE", "tap:fire"]
  runs: 2
  seconds: 60
