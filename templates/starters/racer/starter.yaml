summary: A race in perspective over five tracks, with hills, bends, rivals and a clock.
worst_frame:
  cc65: {pal: 16154, ntsc: 16135}
  oscar64: {pal: 15250, ntsc: 15776}
