# What `doit check` expects. `doit accept` rewrites the pinned checks and the golden pictures after
# you change a cave or the art. The other checks state the game's rules: change those yourself.
checks:
  - {name: title, type: text, mark: title, text: PRESS FIRE TO PLAY}
  - {name: the cave's card, type: golden, mark: card, file: golden/card.png}
  - {name: first picture, type: golden, mark: start, file: golden/start.png}
  - {name: the door opens, type: text, mark: door, text: THE DOOR IS OPEN}
  - {name: the quota is met, type: value, mark: door, of: gems, equals: "caves_quota[cave]"}
  - name: the clock
    type: value
    mark: door
    of: seconds_left
    equals: caves_seconds[cave] - cave_steps * 8 // 50
  - name: score adds up
    type: value
    mark: card
    of: score
    equals: 10 * gems + 25 * spare_gems + 5 * seconds_saved

  - {name: no lives left, type: value, mark: over, of: lives, equals: 0}
  - {name: high score survives the power switch, type: value, autopilot: game-over, of: "digits(score_best, 6)", equals: 10, pinned: true}

  - {name: music, type: sound}
  - {name: no sprite flickers, type: sprites}

invariants:
  the hero is in view: 0 <= hero_x - camera_x <= VIEW_WIDTH - 16 and 0 <= hero_y - camera_y <= VIEW_HEIGHT - 16
  the sprite ends on his tile:
    holds: hero_x == 16 * hero_column and hero_y == 16 * hero_row
    when: steps_frame == STEP_FRAMES
  the panel is up to date:
    holds: >
      digits(panel_page + 21 * 40 + 6, 2) == gems_wanted and digits(panel_page + 21 * 40 + 16, 3) == seconds_left
      and digits(panel_page + 21 * 40 + 28, 1) == lives and digits(panel_page + 21 * 40 + 32, 6) == score
    when: steps_frame == STEP_FRAMES and not panel_stale
  the copy is the map:
    python: invariants.py:copy_is_the_map
    when: steps_frame == 1
  the picture is the copy:
    python: invariants.py:picture_is_the_copy
    when: steps_frame % 4 == 0
