summary: Bullets made of characters, which fly eight ways through a scrolling world
group: Sprites and objects
needs: [world_roaming, world_hits, world_scroll]
counts: bullets
default_count: 10
max_count: 24
options:
  at_players: {default: 4, min: 1, max: 12, summary: How many of them are kept for shots at the players}
benchmark:
  counts: [6, 10, 16]
  frames: 100
