sources: [src/main.asm]

plan:
  sprites: 1
  rules:
    - {name: move and show the ball, cycles: 170}
    - {name: show the verdict, cycles: 290, every: 50}

autopilot:
  - until:PRESS FIRE
  - wait:2
  - mark:start
  - hold:right*30
  - hold:down*10
  - hold:none
  - tap:fire
  - until:RESULT

mutations:
  too fast:
    edits: [{file: src/main.asm, find: "SPEED = 2", replace: "SPEED = 3"}]
    caught_by: ball position

stages:
  corners:
    autopilot: ["until:PRESS FIRE", "hold:right+down+fire*200", "hold:left+up*200"]
    reaches: ball_y == 228

claims:
  stores: [$D000-$D001, $D010, $D015, $D020, $D027, $D800-$DBE7, $02FF]
