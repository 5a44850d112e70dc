summary: A fox runs and jumps through seven scrolling levels of slopes, ledges and enemies.
worst_frame:
  cc65: {pal: 16717, ntsc: 16880}
  oscar64: {pal: 15605, ntsc: 15767}
