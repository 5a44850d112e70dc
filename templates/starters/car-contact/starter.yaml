summary: A scripted scene of six cars that bump, which checks and times itself on the C64.
worst_frame:
  cc65: {pal: 13021, ntsc: 13576}
  oscar64: {pal: 6209, ntsc: 6441}
