summary: A fox runs and jumps through seven scrolling levels of slopes, ledges and enemies.
worst_frame: {cc65: {pal: 16654, ntsc: 16815}}
