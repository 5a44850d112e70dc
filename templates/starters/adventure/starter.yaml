summary: An illustrated text adventure, with a parser, a story in a text file, and saved games.
worst_frame:
  cc65: {pal: 15291, ntsc: 12656}
  oscar64: {pal: 15267, ntsc: 12657}
