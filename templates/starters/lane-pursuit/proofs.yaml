# yaml-language-server: $schema=build/schemas/proofs.json
frames:
  playing: 0 < scene_frame < SCENE_FRAMES

autopilot:
  watch:
    - until:scene_frame == 410
    - mark:pond
    - key:stop
    - wait:10
    - mark:paused
    - key:stop
    - until:RUNS IT AGAIN
    - mark:verdict
    - tap:fire
    - until:scene_frame == 78
    - mark:again

mutations:
  short-sighted pursuers:
    options: {lane_pursuit_ai: {look_ahead: 24}}
    caught_by: verdict
  shot a frame late:
    constants: {SHOT_FRAME: SHOT_FRAME + 1}
    caught_by: verdict
  the road stands still:
    skip: [view_scroll]
    caught_by: the road keeps up

stages:
  all four in the chase:
    autopilot: ["until:scene_frame == 300"]
    reaches: all(pursuer_state[i] != PURSUER_OFF for i in range(PURSUERS))

random:
  start: ["until:scene_frame == 1"]
  runs: 1
  seconds: 18

tearcheck:
  scroll: vertical
  lines: [55, 191]
  speed: 2

claims:
  stores: [$D000-$D009, $D010, $D015, $D01C, $D022-$D023, $D025-$D02B, colour_ram]
