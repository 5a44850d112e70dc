summary: Raster interrupts in order of their lines, with room between them for a multiplexer
group: Frame and input
counts: slots that the game adds itself
default_count: 0
options:
  slots: {default: 8, min: 1, max: 32, summary: Room in the table}
claims:
  registers: [$01, $D011, $D012, $D019, $D01A, $DC0D, $DD0D, $FFFA-$FFFB, $FFFE-$FFFF]
  owns: [raster interrupt]
benchmark:
  counts: [0, 1, 3, 6]
  frames: 20
