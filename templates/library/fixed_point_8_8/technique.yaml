summary: Speeds in 256ths of a pixel, with thrust and friction
group: Movement and collision
needs: [sprite_slots]
counts: slots steered and moved
max_count: 32
benchmark:
  counts: [1, 4, 12]
  frames: 64
