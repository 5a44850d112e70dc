summary: A fox runs and jumps through seven scrolling levels of slopes, ledges and enemies.
worst_frame:
  cc65: {pal: 16693, ntsc: 16864}
  oscar64: {pal: 15611, ntsc: 15778}
