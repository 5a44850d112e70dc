summary: Bodies that walk, patrol, jump and fall among walls, slopes and ledges
group: Movement and collision
needs: [jump_arc_table, slope_collision]
counts: bodies, the first a running player
default_count: 6
max_count: 32
options:
  half_width: {default: 4, min: 3, max: 6, summary: Pixels from a body's middle to its side}
  height: {default: 18, min: 16, max: 23, summary: Pixels from its feet to its head}
benchmark:
  counts: [1, 4, 8, 13]
  frames: 400
