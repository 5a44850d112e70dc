summary: A scripted chase by four cars up a scrolling road, which checks and times itself on the C64.
worst_frame:
  cc65: {pal: 14593, ntsc: 14882}
  oscar64: {pal: 11293, ntsc: 11915}
