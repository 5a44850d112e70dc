summary: Tells road from verge and water under any point, without a copy of the map
group: Movement and collision
counts: probes
max_count: 32
benchmark:
  counts: [1, 4, 8]
  frames: 20
