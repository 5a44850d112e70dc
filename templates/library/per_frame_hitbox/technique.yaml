summary: Boxes for each shape, with groups; one sprite tested against all the others
group: Movement and collision
needs: [sprite_slots]
counts: slots
default_count: 24
max_count: 32
benchmark:
  counts: [4, 12, 24]
  frames: 200
