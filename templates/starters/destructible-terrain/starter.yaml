summary: A scripted scene of 24 creatures that dig and build, which checks and times itself on the C64.
worst_frame:
  cc65: {pal: 11184, ntsc: 11401}
  oscar64: {pal: 10412, ntsc: 10670}
