# yaml-language-server: $schema=build/schemas/expect.json
checks:
  - {name: verdict, type: verdict, mark: verdict}
  - {name: it says so, type: text, mark: verdict, text: PASS}
  - {name: the terrain's sum is shown, type: text, mark: verdict, text: TERRAIN  CB64/CB64}
  - {name: the creatures' sum is shown, type: text, mark: verdict, text: CREW     92CB/92CB}
  - {name: pause, type: text, mark: paused, text: PAUSED}
  - {name: a second run passes too, type: verdict, mark: again}

invariants:
  no edit is refused: terrain_refused == 0
  inside the level: all(creature_x[i] < 160 and creature_y[i] < 128 for i in range(creatures_released))
