summary: Sorts up to 32 sprites and shows them on the eight of the hardware
group: Sprites and objects
needs: [frame_sync_loop, sprite_slots]
counts: sprites
default_count: 24
max_count: 32
options:
  camera: {default: false, summary: Take a camera from every x}
  last_y: {default: 249, min: 60, max: 249, summary: The lowest y at which a sprite is shown}
claims:
  registers: [$D000-$D010, $D012, $D015, $D019, $D027-$D02E]
  sprites: [0-7]
  owns: [guest interrupt]
benchmark:
  counts: [4, 8, 9, 16, 24]
  frames: 200
  variants: [{camera: true}]
