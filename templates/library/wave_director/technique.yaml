summary: Waves of enemies from a table, flying along paths that can home on the player
group: Game rules
needs: [object_pool]
counts: objects in flight
default_count: 23
max_count: 31
options:
  bottom: {default: 247, min: 60, max: 247, summary: An object below this y has left the screen}
  smooth: {default: 0, min: 0, max: 31, summary: The most objects that are drawn evenly on NTSC}
benchmark:
  counts: [4, 12, 22]
  frames: 300
