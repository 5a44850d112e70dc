summary: Finds the floor on the flat and on 45-degree and 1-in-2 slopes
group: Movement and collision
needs: [tile_map_render]
counts: points looked up
benchmark:
  counts: [1, 4, 12]
  frames: 64
