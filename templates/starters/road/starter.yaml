summary: A top-down chase over five courses, against the clock. Shove the pursuers off the road, or shoot them.
worst_frame:
  cc65: {pal: 15573, ntsc: 15974}
  oscar64: {pal: 14906, ntsc: 15220}
