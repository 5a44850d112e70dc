summary: A race in perspective over five tracks, with hills, bends, rivals and a clock.
worst_frame:
  cc65: {pal: 16094, ntsc: 16102}
  oscar64: {pal: 15281, ntsc: 15849}
