checks:
  - {name: the game ends, type: text, mark: over, text: GAME OVER}
  - {name: it scored, type: value, mark: over, of: "digits(score_digits, 6) > 0", equals: 1}
  - {name: it starts again, type: value, mark: again, of: cities, equals: 6}

invariants:
  the warheads are counted: warheads == sum(sprite_y[i] != 0 for i in range(1, 9))
