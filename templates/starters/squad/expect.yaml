# What `doit check` expects. `doit accept` rewrites the pinned checks and the golden pictures after
# you change a map or the art. The other checks state the game's rules: change those yourself.
checks:
  - {name: title, type: text, mark: title, text: PRESS FIRE TO PLAY}
  - {name: the camp, type: golden, mark: title, file: golden/camp.png, area: {vic_x: 31, line: 120, width: 304, height: 96}}
  - {name: orders, type: text, mark: orders, text: SHOOT THEIR BEACONS}
  - {name: first picture, type: golden, mark: start, file: golden/start.png}
  - {name: panel, type: text, mark: start, row: 23, col: 1, text: "BEACONS 2     CREW 0       RESERVES 3"}
  - {name: one beacon is left, type: text, mark: beacon, text: BEACONS 1}
  - {name: the score at the first beacon, type: value, mark: beacon, of: score, equals: 1300, pinned: true}
  - {name: the canyon has its own part, type: golden, mark: canyon, file: golden/canyon.png}

  - {name: each joystick has its ranger, type: value, mark: apart, of: x2 - x1, min: 100}
  - {name: no reserves left, type: value, mark: over, of: reserves, equals: 0}
  - {name: high score survives the power switch, type: value, autopilot: two-players, of: "digits(score_best, 6)", min: 30}

  - {name: music, type: sound}

invariants:
  the rangers are in view: >
    all(0 < bodies[i].x - camera_x < VIEW_WIDTH and 8 < bodies[i].y - camera_y < VIEW_HEIGHT + 12
        for i in range(2) if bodies[i].type)
  the gate is shut while a beacon stands: (world_tile_kinds[TILES_GATE] != 0) == (beacons > 0)
  the panel is up to date:
    holds: digits(panel_page + 21 * 40 + 17, 6) == score and panel_page[23 * 40 + 37] == 48 + reserves
    when: not panel_news
  nobody in a wall:
    python: invariants.py:nobody_in_a_wall
  only bullets cover the map:
    python: invariants.py:only_bullets_cover_the_map
    when: not scroll_tiles_waiting
