summary: A mole digs for gems in ten scrolling caves of falling rocks, creatures, powder kegs and lava.
worst_frame:
  cc65: {pal: 14461, ntsc: 14843}
  oscar64: {pal: 13892, ntsc: 14157}
