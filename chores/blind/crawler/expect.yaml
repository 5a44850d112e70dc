checks:
  - {name: the game ends, type: text, mark: over, text: GAME OVER}
  - {name: it scored, type: value, mark: over, of: "digits(score_digits, 6) > 0", equals: 1}
  - {name: it starts again, type: value, mark: again, of: lives, equals: 3}

invariants:
  the segments are counted: segments == sum(row[i] != 0 for i in range(24))
