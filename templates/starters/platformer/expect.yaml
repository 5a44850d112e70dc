# What `doit check` expects. `doit accept` rewrites the pinned checks and the golden pictures after
# you change a level or the art. The other checks state the game's rules: change those yourself.
checks:
  - {name: title, type: text, mark: title, text: PRESS FIRE TO PLAY}
  - {name: first picture, type: golden, mark: start, file: golden/start.png}
  - {name: panel, type: text, mark: start, row: 22, col: 1, text: "SCORE 000000     COINS 00      LIVES 3"}
  - {name: the same on PAL and NTSC, type: same, mark: start, cells: [0, 0, 24, 39]}
  - {name: gap above the panel, type: rect, mark: start, vic_x: 31, line: 219, width: 304, height: 8, colour: black}
  - {name: score is legible, type: ink, mark: start, vic_x: 80, line: 227, width: 48, height: 8, min: 60, colours: [white]}

  - name: score adds up
    type: value
    mark: wood
    of: score
    equals: 10 * coins + 50 * crates + 100 * stomps + 1000
  - {name: coins taken, type: value, mark: wood, of: coins, equals: 17, pinned: true}
  - {name: enemies stomped, type: value, of: stomps, equals: 14, pinned: true}
  - {name: ending, type: text, text: HOME AT LAST!}
  - {name: final score, type: value, of: score, equals: 5080, pinned: true}

  - {name: no lives left, type: value, mark: over, of: lives, equals: 0}
  - {name: high score survives the power switch, type: value, autopilot: game-over, of: "digits(score_best, 6)", equals: 190, pinned: true}

  - {name: music, type: sound}
  - name: every sprite is shown
    type: sprites
    count: 13
    x: sprite_x_lo[i] + 256 * sprite_x_hi[i] - word(scroll_h_camera) + 19
    y: sprite_y[i]
    pointer: sprite_first_pointer + sprite_shape[i]
    shown: 30 <= sprite_y[i] <= 200 and 8 <= sprite_x_lo[i] + 256 * sprite_x_hi[i] - word(scroll_h_camera) + 19 < 335
  - {name: frame cost, type: cost, max_worst: 14000}

invariants:
  no pop-in: >
    all(actor_state[i] != ACTOR_ASLEEP or not -1 <= actor_column[i] - scroll_h_column <= 39
        for i in range(actor_count))
  # Enemies sleep 7 columns outside the view, and may get 9 further before their turn is checked.
  drop window: >
    all(-16 <= (sprite_x_lo[i] + 256 * sprite_x_hi[i]) // 8 - scroll_h_column < 39 + 16
        for i in range(1, 13) if object_type[i])
  the panel is up to date:
    holds: >
      digits(panel_page + 22 * 40 + 7, 6) == digits(score_digits, 6)
      and panel_page[22 * 40 + 38] == 48 + lives
    when: not panel_stale
  feet on the surface:
    python: invariants.py:feet_on_the_surface
  right page shown:
    python: invariants.py:right_page_shown
