summary: Lead 24 creatures home through five caves of earth that they dig and build on.
worst_frame:
  cc65: {pal: 15746, ntsc: 15395}
