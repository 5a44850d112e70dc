checks:
  - {name: the game ends, type: text, mark: over, text: GAME OVER}
  - {name: it scored, type: value, mark: over, of: "digits(score_digits, 6) > 0", equals: 1}
  - {name: it starts again, type: value, mark: again, of: "lives[0] + lives[1]", equals: 6}

invariants:
  nobody is in a wall: all(sprite_y[i] == 0 or grid[place[i]] != WALL for i in range(8))
