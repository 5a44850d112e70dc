summary: A road in perspective, with bends, hills, moving stripes and a skyline
group: Scrolling
needs: [stable_raster_irq]
counts: lines that may be drawn in a frame
default_count: 16
max_count: 60
claims:
  registers: [$D016, $D018, $D021-$D023, $D800-$DBE7]
  lines: [136, 183]
benchmark:
  counts: [8, 16, 32]
  frames: 128
  assets:
    font: {kind: charset, file: assets/font.txt}
