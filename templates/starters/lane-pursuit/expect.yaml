# yaml-language-server: $schema=build/schemas/expect.json
checks:
  - {name: verdict, type: verdict, mark: verdict}
  - {name: it says so, type: text, mark: verdict, text: PASS}
  - {name: the checksum is shown, type: text, mark: verdict, text: CHECKSUM BA59/BA59}
  - name: where the cars end
    type: value
    mark: verdict
    of: >-
      quarry_x == 118 and pursuer_x[0] == 185 and pursuer_x[1] == 164 and pursuer_x[2] == 143
      and pursuer_x[3] == 132
  - {name: pause, type: text, mark: paused, text: PAUSED}
  - {name: a second run begins as the first, type: value, mark: again, of: checksum, equals: $F84D}
  - {name: steady sprites, type: sprites}

invariants:
  the road keeps up: 0 <= SPEED * scene_frame - scroll_v_distance <= SPEED
