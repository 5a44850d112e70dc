summary: One sprite on the joystick. The smallest example of everything.
worst_frame:
  cc65: {pal: 498, ntsc: 514}
  oscar64: {pal: 427, ntsc: 440}
