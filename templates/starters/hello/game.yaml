techniques:
  - frame_sync_loop
  - joystick_edge_detect

plan:
  sprites: 1
  rules:
    - {name: move and show the ball, statements: 9, wide_statements: 4, calls: 2}
    - {name: show the verdict, cycles: 3400, phase: transition}

assets:
  font: {kind: charset, file: assets/font.txt}
  ball: {kind: sprites, file: assets/ball.txt}

autopilot:
  - until:PRESS FIRE
  - mark:start
  - hold:right*30
  - hold:down*10
  - hold:none
  - tap:fire
  - until:RESULT

mutations:
  too fast:
    edits: [{file: src/main.c, find: "#define SPEED 2", replace: "#define SPEED 3"}]
    caught_by: ball position
  X's ninth bit lost:
    edits: [{file: src/main.c, find: "ball_x >> 8;", replace: "0;"}]
    caught_by: own verdict

stages:
  corners:
    autopilot: ["until:PRESS FIRE", "hold:right+down*200", "hold:left+up*200"]
    reaches: ball_y == 228

random:
  start: ["until:PRESS FIRE"]
  runs: 2
  seconds: 20

claims:
  stores: [$D000-$D001, $D010-$D011, $D015-$D016, $D018, $D020-$D021, $D027, $D800-$DBE7, $02FF]
