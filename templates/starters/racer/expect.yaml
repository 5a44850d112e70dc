# yaml-language-server: $schema=build/schemas/expect.json
# `doit accept` rewrites the golden pictures and the pinned values. The rest are the game's rules.
checks:
  - {name: title, type: text, mark: title, text: PRESS FIRE}
  - name: every track has 4 rows, and a skyline of skylines.txt
    type: value
    mark: title
    of: all(tracks_height[i] == 4 and tracks_skyline[i] < SKYLINES_COUNT for i in range(TRACKS_COUNT))
  - name: every skyline has 5 rows of 64
    type: value
    mark: title
    of: all(skylines_height[i] == 5 and skylines_width[i] == 64 for i in range(SKYLINES_COUNT))
  - name: low_sky, peaks and paint are black to yellow
    type: value
    mark: title
    of: all(max(tracks_low_sky[i], tracks_peaks[i], tracks_paint[i]) < 8 for i in range(TRACKS_COUNT))
  - {name: the grid's picture, type: golden, mark: grid, file: golden/grid.png}
  - {name: the bend's picture, type: golden, mark: bend, file: golden/bend.png}
  - {name: the same on both models, type: same, mark: grid, cells: [0, 1, 24, 37]}
  - {name: the car starts last, type: value, mark: grid, of: place, equals: RIVALS + 1}
  - {name: the whole track is driven, type: value, mark: finish, of: stretch, min: track_length}
  - {name: a good race qualifies, type: value, mark: qualified, of: track, equals: 1}
  - {name: first score, type: value, mark: qualified, of: score, equals: 8828, pinned: true}
  - {name: a crash ends in low gear, type: value, mark: crash, of: gear, equals: LOW_GEAR}
  - {name: pause, type: text, mark: paused, text: PAUSED}
  - {name: the game ends when the car has rolled to a halt, type: value, mark: over, of: speed + seconds, equals: 0}
  - {name: the driver's name, type: text, mark: scores, text: 1. ANNA}
  - {name: music, type: sound, autopilot: first-race}

invariants:
  the clock runs: until_second != old(until_second)
  a checkpoint adds time: >-
    seconds > old(seconds) or stretch == old(stretch) or stretch >= track_length
    or track_symbols[stretch] != LEGEND_CHECKPOINT
  bends throw the car outwards:
    holds: thrown * road_bend > 0
    when: abs(road_bend) > 10 and pace > 4
  nothing is driven through: >-
    spin or old(spin) or all(thing_look[i] == THING_NONE or abs(side - thing_side[i]) > 10
    for i in range(CARS, THINGS) if 50 < thing_scale[i] < 60)
  the place is the rivals ahead and one:
    holds: place == 1 + rivals_in_front
    when: turn != old(turn) and turn % 8 == 4
  a track's rows are verge, bends, hills and verge:
    holds: >-
      all((legend_bend[track_symbols[i]] == 0 or i // 256 == 1) and (legend_hill[track_symbols[i]] == 0 or i // 256 == 2)
      and (legend_side[track_symbols[i]] == 0 or i // 256 in (0, 3)) for i in range(1024))
    when: stretch == 1 and old(stretch) == 0
  the car keeps to its top speed: speed <= TOP_SPEED + 2
  the score never falls: score >= old(score)
