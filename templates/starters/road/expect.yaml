# yaml-language-server: $schema=build/schemas/expect.json
# `doit accept` rewrites the golden pictures and the pinned values. The rest are the game's rules.
checks:
  - {name: title, type: text, mark: title, text: PRESS FIRE}
  - {name: title picture, type: golden, mark: title, file: golden/title.png,
     area: {vic_x: 24, line: 155, width: 320, height: 53}}  # below the logo
  - {name: road picture, type: golden, mark: driving, file: golden/driving.png}
  - {name: same panel on both models, type: same, mark: driving, cells: [21, 0, 23, 39]}
  - {name: top speed, type: value, mark: driving, of: gear, equals: TOP_GEAR}
  - {name: pause, type: text, mark: paused, text: PAUSED}
  - {name: leaving the road wrecks the car, type: value, mark: crash,
     of: "cars[CAR_PLAYER].ground in (SCENERY_ON_LAND, SCENERY_ON_WATER)"}
  - {name: a crash costs a car, type: value, mark: crash, of: lives, equals: START_LIVES - 1}
  - {name: game over, type: value, mark: over, of: lives, equals: 0}
  - {name: skirmish score, type: value, autopilot: skirmish, of: score, equals: 600, pinned: true}
  - {name: every course driven, type: value, mark: ending, of: course, equals: COURSES_COUNT}
  - {name: best score kept, type: value, mark: ending, of: "digits(score_best, 6)", equals: score}
  - {name: final score, type: value, mark: ending, of: score, equals: 24250, pinned: true}
  - {name: the winner's name, type: text, mark: scores, text: 1. ANNA}
  - {name: no input does not get far, type: value, mark: idle,
     of: course == 0 and 3 * scroll_y > 32 * world_height}
  - {name: music, type: sound, autopilot: skirmish}
  - name: every car is shown
    type: sprites
    autopilot: skirmish
    count: 7
    # NTSC shows a car scroll_lag sixths of a step short of its place.
    x: cars[i].x + 12 + (cars[i].fraction_x - cars[i].speed_x // 4 * 4 * scroll_lag // 6) // 16
    y: >-
      cars[i].y - scroll_y + 44 - 10 * cars[i].tall + (cars[i].fraction_y - scroll_fraction
      - (cars[i].speed_y - scroll_speed) // 4 * 4 * scroll_lag // 6) // 16
    shown: cars[i].state == CAR_DRIVING and 25 <= cars[i].y - scroll_y <= 125

invariants:
  the road moves with the game: 0 <= camera_y - scroll_y <= 3
  the clock runs:
    holds: until_second != old(until_second)
    when: old(state) == STATE_DRIVING and scroll_y != old(scroll_y)
  a new car has road ahead:
    holds: >-
      all(scenery_material[byte(scenery_cells + (i % 4 * 2 + column % 2) * SCENERY_TILE_COUNT
      + world_tiles[i // 4 * 20 + column // 2])] == SCENERY_ON_ROAD for i in range(row - 6, row + 1))
    when: state == STATE_DRIVING and gear == 1
  the player is on the road: cars[CAR_PLAYER].state != CAR_DRIVING or ground_under_player == SCENERY_ON_ROAD
  cars join out of sight: >-
    all(not -20 < cars[i].y - scroll_y < 170 for i in range(6)
    if cars[i].state == CAR_DRIVING and old(cars[i].state) == CAR_UNUSED)
  no more pursuers than the course allows: pursuers_on_road <= courses_pursuers[course]
  the panel shows the score: digits(panel_page + (VIEW_ROWS + 3) * 40 + 1, 6) == score
  the score never falls: score >= old(score)
