checks:
  - {name: game over, type: text, mark: over, text: GAME OVER}
  - {name: restart, type: value, mark: again, of: lives, equals: 3}
