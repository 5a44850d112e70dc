summary: Jumps of any height, and falls, from one table of speeds
group: Movement and collision
needs: [fixed_point_8_8]
counts: slots in the air
max_count: 32
options:
  gravity: {default: 56, min: 8, max: 255, summary: Speed gained a frame in 256ths of a pixel}
  longest_rise: {default: 30, min: 1, max: 100, summary: Frames that the highest jump rises for}
  fastest_fall: {default: $0400, min: $0040, max: $0500, summary: The top speed of a fall in 8.8}
benchmark:
  counts: [1, 4, 12]
  frames: 64
