# What `doit check` expects. `doit accept` rewrites the pinned checks and the golden pictures after
# you change a level or the art. The other checks state the game's rules: change those yourself.
checks:
  - {name: title, type: text, mark: title, text: PRESS FIRE TO PLAY}
  - {name: the level's card, type: golden, mark: card, file: golden/card.png, area: {vic_x: 31, line: 55, width: 304, height: 48}}
  - {name: first picture, type: golden, mark: start, file: golden/start.png}
  - {name: panel, type: text, mark: start, row: 21, col: 1, text: "SCORE 000000   COINS 00       LIVES 3"}
  - {name: gap above the panel, type: rect, mark: start, vic_x: 31, line: 216, width: 304, height: 7, colour: black}
  - {name: score is legible, type: ink, mark: start, vic_x: 80, line: 223, width: 48, height: 8, min: 60, colours: [white]}

  - name: score adds up
    type: value
    mark: wood
    of: score
    equals: 10 * coins + 50 * crates + 100 * stomps + 1000
  - {name: coins taken, type: value, mark: wood, of: coins, equals: 25, pinned: true}
  - {name: enemies stomped, type: value, mark: wood, of: stomps, equals: 2, pinned: true}

  - {name: no lives left, type: value, mark: over, of: lives, equals: 0}
  - {name: high score survives the power switch, type: value, autopilot: game-over, of: "digits(score_best, 6)", equals: 20, pinned: true}

  - {name: music, type: sound}
  - {name: no sprite flickers, type: sprites}

invariants:
  the hero is in view: 8 <= hero_y - camera_y <= VIEW_HEIGHT + 12 and 0 <= hero_x - camera_x < VIEW_WIDTH
  no pop-in: >
    all(not (-12 < 16 * actor_column[i] + 8 - camera_x < VIEW_WIDTH + 12
             and 0 < 16 * actor_row[i] + 16 - camera_y < VIEW_HEIGHT + 21)
        for i in range(actor_count) if actor_sleeping[i])
  far enemies sleep: >
    all(abs(bodies[i].x - camera_x - VIEW_WIDTH // 2) < 20 * 16
        for i in range(1, len(bodies)) if 0 < bodies[i].type < LEVELS_OWL)
  every sprite is shown: sprites_dropped == 0
  the panel is up to date:
    holds: digits(panel_page + 21 * 40 + 7, 6) == score and panel_page[21 * 40 + 37] == 48 + lives % 10
    when: not panel_stale
  feet on the surface:
    python: invariants.py:feet_on_the_surface
  right page shown:
    python: invariants.py:right_page_shown
    when: not scroll_tiles_waiting
