summary: Spreads long work over frames, by stopping it at a raster line
group: Frame and input
needs: [frame_sync_loop]
counts: checks
options:
  line: {default: 120, min: 56, max: 240, summary: No step starts after this raster line}
  every_check: {default: false, summary: 'Stop at every check, whatever the line'}
benchmark:
  counts: [1, 4, 16]
  frames: 10
