summary: Creatures that walk, fall, dig, build and block in destructible terrain
group: Game rules
needs:
  - {name: destructible_char_terrain, options: {double_buffer: double_buffer}}
counts: creatures
default_count: 24
max_count: 24
options:
  fatal_fall: {default: 32, min: 0, max: 200, summary: A longer fall kills}
  bricks: {default: 12, min: 1, max: 200, summary: The bricks of one builder}
  reach: {default: 8, min: 0, max: 100, summary: "How far creature_pick looks, in lines"}
  double_buffer: {default: false, summary: The terrain's option of that name}
benchmark:
  counts: [4, 8, 16, 24]
  frames: 200
  variants: [{double_buffer: true}]
