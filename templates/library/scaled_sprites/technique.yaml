summary: Cars and roadside things as sprites, in the size and place for their distance
group: Sprites and objects
needs: [perspective_road]
counts: things
default_count: 11
max_count: 32
options:
  first_sprite: {default: 2, min: 0, max: 7, summary: The sprites below this one are the game's}
  moving: {default: 7, min: 0, max: 32, summary: How many of the things have a speed}
  frames: {default: 128, min: 1, max: 254, summary: The most frames in the sprites asset}
claims:
  registers: [$D000-$D010, $D015, $D017, $D01D, $D027-$D02E]
  sprites: [7]
benchmark:
  counts: [7, 11, 20]
  frames: 200
  assets:
    font: {kind: charset, file: assets/font.txt}
    posts: {kind: sprites, file: benchmark.txt}
