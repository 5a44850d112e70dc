summary: A still panel under a playfield that scrolls either way
group: Scrolling
needs: [stable_raster_irq]
options:
  row: {default: 21, min: 2, max: 24, summary: The panel's first row}
  vertical: {default: false, summary: The playfield scrolls vertically}
  own_background: {default: true, summary: The panel has a background colour of its own}
claims:
  registers: [$D011, $D016, $D018, $D021]
  lines: [48 + 8 * row]
benchmark:
  frames: 32
  variants: [{vertical: true}, {own_background: false}]
