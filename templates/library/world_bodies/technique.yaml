summary: Bodies that walk, patrol, jump and fall through the world
group: Movement and collision
needs: [world_map, frame_sync_loop]
counts: bodies
default_count: 12
max_count: 16
options:
  players: {default: 1, min: 1, max: 4, summary: Bodies that the game fills itself}
  from_above: {default: false, summary: No gravity or floors; world_roaming sets it and moves them}
  half_width: {default: 4, min: 4, max: 7, summary: Pixels to each side of a body that meet walls}
  height: {default: 18, min: 16, max: 24, summary: And above its feet}
  gravity: {default: 3, min: 1, max: 16, summary: Sixteenths of a pixel added to a fall each frame}
  fastest_fall: {default: 48, min: 8, max: 112, summary: In sixteenths of a pixel a frame}
  crossings: {default: 16, min: 1, max: 16, summary: How many walkers may enter a new tile in a frame}
benchmark:
  counts: [2, 4, 9, 16]
  frames: 200
  variants: [{crossings: 1}]
