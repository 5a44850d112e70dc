summary: Waves of enemies from a table, flying along paths that can home on the player
group: Game rules
needs: [{name: object_pool, count: 23}]
counts: objects in flight
default_count: 8
max_count: 31
options:
  bottom: {default: 247, min: 60, max: 247, summary: An object below this y has left the screen}
benchmark:
  counts: [4, 12, 24]
  frames: 300
