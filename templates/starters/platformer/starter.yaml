summary: A fox runs and jumps through seven scrolling levels of slopes, ledges and enemies.
worst_frame:
  cc65: {pal: 16693, ntsc: 16861}
  oscar64: {pal: 15599, ntsc: 15757}
