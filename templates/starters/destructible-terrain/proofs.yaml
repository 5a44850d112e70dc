# yaml-language-server: $schema=build/schemas/proofs.json
frames:
  playing: 0 < scene_ticks < SCENE_TICKS

autopilot:
  watch:
    - until:scene_ticks == 280
    - key:stop
    - wait:10
    - mark:paused
    - key:stop
    - until:RUNS IT AGAIN
    - mark:verdict
  again:
    - until:RUNS IT AGAIN
    - tap:fire
    - until:scene_ticks == 10
    - until:RUNS IT AGAIN
    - mark:again

mutations:
  a brick short:
    options: {creature_state_machine: {bricks: 11}}
    caught_by: verdict
  no fall kills:
    options: {creature_state_machine: {fatal_fall: 100}}
    caught_by: verdict
  the pool runs dry:
    options: {destructible_char_terrain: {pool: 4}}
    caught_by: verdict
  drawn on the page on display:
    options: {destructible_char_terrain: {double_buffer: false}}
    caught_by: tearcheck

stages:
  everyone is out:
    autopilot: ["until:scene_ticks == 300"]
    reaches: creatures_released == 24 and creatures_dead == 0

random:
  start: ["until:scene_ticks == 1"]
  runs: 1
  seconds: 12

tearcheck:
  scroll: none
  lines: [51, 186]
  ignore: [67-255]              # the characters that draw creatures
  autopilot: watch

claims:
  stores: [$D021-$D023, colour_ram]
