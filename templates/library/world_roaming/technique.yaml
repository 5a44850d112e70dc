summary: Bodies seen from above, which go eight ways among walls, aim and give chase
group: Movement and collision
needs: [{name: world_bodies, options: {from_above: true}}]
counts: bodies that move
default_count: 8
max_count: 12
options:
  depth: {default: 10, min: 8, max: 16, summary: Pixels above a body's feet that meet walls}
  alternate: {default: true, summary: All but the players move in every second frame and twice as far}
benchmark:
  counts: [1, 2, 6, 12]
  frames: 200
  variants: [{alternate: false}]
