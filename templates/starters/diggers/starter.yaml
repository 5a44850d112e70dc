summary: Lead 24 creatures home through five caves of earth that they dig and build on.
worst_frame:
  cc65: {pal: 15734, ntsc: 15371}
  oscar64: {pal: 16182, ntsc: 16374}
