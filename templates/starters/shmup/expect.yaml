checks:
  - name: the rest of the title
    type: golden
    mark: title
    file: golden/title.png
    area: {vic_x: 24, line: 132, width: 320, height: 115}
  - {name: briefing, type: text, mark: briefing, row: 23, col: 16, text: STAGE 1}
  - {name: first boss, type: golden, mark: boss, file: golden/boss.png}
  - {name: victory, type: text, mark: victory, text: THE CITADEL HAS FALLEN}
  - {name: every stage flown, type: value, mark: victory, of: stage, equals: stage_count - 1}
  - {name: a spare ship for each boss, type: value, mark: victory, of: lives, equals: MAX_LIVES}
  - {name: winning score, type: value, mark: victory, of: score, equals: 39630, pinned: true}
  - {name: pause, type: text, mark: paused, text: PAUSED}
  - {name: the winner's name, type: text, mark: scores, text: 1. ANNA}
  - {name: bolts in flight, type: value, mark: firing, of: bullets_free, max: 5}
  - {name: no ships left, type: value, mark: game over, of: lives, equals: 0}
  - {name: something was shot, type: value, mark: game over, of: score, min: 1}
  - {name: best score kept, type: value, mark: game over, of: "digits(score_best, 6)", equals: score}
  - {name: a fresh start, type: value, mark: second game, of: lives == 3 and score == 0}
  - {name: music, type: sound, when: boss_state != BOSS_DYING}
  - name: every sprite is shown
    type: sprites
    count: 24
    x: sprite_x_lo[i] + 256 * sprite_x_hi[i] - (path_lag_x[i] if paths_lagged else 0)
    y: sprite_y[i] - (path_lag_y[i] if paths_lagged else 0)
    pointer: sprite_first_pointer + sprite_shape[i]
    shown: 34 <= sprite_y[i] <= 194

invariants:
  the ship stays on the playfield:
    holds: 55 <= sprite_y[SHIP] <= 194 and 24 <= sprite_x_lo[SHIP] + 256 * sprite_x_hi[SHIP] <= 320
    when: lives and not wrecked
  a crash costs a ship:
    holds: lives == old(lives) - 1
    when: wrecked and not old(wrecked)
  the shield holds:
    holds: not wrecked
    when: old(shield) > 1
  each kill pays its points:
    # 500 is for a power-up that was not needed.
    holds: >-
      score - old(score) - sum(points[old(object_type[i])] for i in range(1, 24)
          if DART <= old(object_type[i]) <= CARRIER and object_type[i] >= POWER_UP) in (0, 500)
    when: boss_state == BOSS_AWAY and wave_spawned == OBJECT_NONE
  the panel shows the score: >-
    digits(panel_page + (ROWS + 1) * 40 + 7, 6) == score - unpaid
  the bullets are on the page shown:
    holds: >-
      all(peek(256 * old(scroll_page) + 40 * bullet_row[i] + bullet_half_x[i] // 4 - 3) >= 250
          for i in range(6)
          if bullet_row[i] == old(bullet_row[i]) - 1 and bullet_half_x[i] == old(bullet_half_x[i])
          and old(bullet_row[i]) != BULLET_FREE)
  no bullet is left behind:
    python: invariants.py:no_bullet_left_behind
  the boss keeps its shape:
    holds: >-
      all(sprite_y[boss_slot[i]] == sprite_y[boss_slot[0]] + 21 * (i // 3)
          and sprite_x_lo[boss_slot[i]] == (sprite_x_lo[boss_slot[0]] + 24 * (i % 3)) % 256
          for i in range(6))
    when: boss_state == BOSS_FIGHTING
