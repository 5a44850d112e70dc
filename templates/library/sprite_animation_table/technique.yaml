summary: Steps sprite shapes through sequences that loop, hold or lead to another
group: Sprites and objects
needs: [sprite_slots]
counts: slots
default_count: 24
max_count: 32
benchmark:
  counts: [4, 12, 24]
