summary: One ranger or two fight through five missions, seen from above and loaded as parts.
worst_frame:
  cc65: {pal: 16154, ntsc: 16205}
  oscar64: {pal: 15245, ntsc: 15320}
