# yaml-language-server: $schema=build/schemas/proofs.json
frames:
  playing: 0 < scene_frame < SCENE_FRAMES

autopilot:
  watch:
    - until:scene_frame == 182
    - mark:shove
    - until:RUNS IT AGAIN
    - mark:verdict
  pause and again:
    - until:scene_frame == 100
    - key:stop
    - wait:10
    - mark:paused
    - key:stop
    - until:RUNS IT AGAIN
    - tap:fire
    - until:scene_frame == 10
    - until:RUNS IT AGAIN
    - mark:again

mutations:
  more drag:
    options: {car_contact_response: {drag: 5}}
    caught_by: verdict
  no cooling:
    options: {car_contact_response: {cooling_frames: 1}}
    caught_by: verdict
  nobody collides:
    skip: [cars_collide]
    caught_by: verdict
  the cars are not shown:
    skip: [show_cars]
    caught_by: the player against the truck

stages:
  three cars in contact:
    autopilot: watch
    reaches: car_contacts == 2

random:
  start: ["until:scene_frame == 1"]
  runs: 1
  seconds: 12

claims:
  stores: [$D000-$D00B, $D015, $D021-$D023, $D027-$D02C, colour_ram]
