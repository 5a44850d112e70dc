summary: Hands out sprite slots in constant time and lists those in use
group: Sprites and objects
needs: [sprite_slots]
counts: objects
default_count: 23
max_count: 32
options:
  first: {default: 1, min: 0, max: 31, summary: The first slot that it hands out}
benchmark:
  counts: [4, 12, 24]
  frames: 64
