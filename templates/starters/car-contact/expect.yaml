# yaml-language-server: $schema=build/schemas/expect.json
checks:
  - {name: verdict, type: verdict, mark: verdict}
  - {name: it says so, type: text, mark: verdict, text: PASS}
  - {name: the checksum is shown, type: text, mark: verdict, text: CHECKSUM 01E9/01E9}
  - name: who crashed where
    type: value
    mark: verdict
    of: >-
      car_crashed[1] == GROUND_WATER and all(car_crashed[i] == GROUND_GRASS for i in range(2, 5))
  # Its centre is at 136, 200 in frame 181, which has just been worked out.
  - {name: the player against the truck, type: sprite, mark: shove, colour: white,
     vic_x: 147, line: 149, width: 10, height: 16}
  - {name: pause, type: text, mark: paused, text: PAUSED}
  - {name: a pause changes nothing, type: verdict, mark: again}

invariants:
  wrecks stand still: >-
    all(car_x[i] == old(car_x[i]) for i in range(CARS) if car_crashed[i] and old(car_crashed[i]))
