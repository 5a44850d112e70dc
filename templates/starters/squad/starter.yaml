summary: One ranger or two fight through five missions, seen from above and loaded as parts.
worst_frame:
  cc65: {pal: 16554, ntsc: 16740}
  oscar64: {pal: 15279, ntsc: 15511}
