summary: Cars that draw alongside the player, ram, and keep clear of the road's edges
group: Game rules
needs: [ground_map]
counts: pursuers
default_count: 4
max_count: 8
options:
  car_width: {default: 12, min: 8, max: 24, summary: A car's width in pixels}
  car_length: {default: 16, min: 8, max: 42, summary: A car's length in pixels}
  look_ahead: {default: 32, min: 8, max: 128, summary: How many pixels past its nose a car watches the road}
  turns: {default: 1, choices: [1, 2, 4], summary: Each car thinks on one frame in this many}
benchmark:
  counts: [1, 2, 4, 6, 8]
  frames: 400
  variants: [{turns: 2}, {turns: 4}]
