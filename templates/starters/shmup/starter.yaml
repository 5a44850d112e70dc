summary: A vertical shooter with 24 multiplexed sprites, three stages of waves, power-ups and bosses.
worst_frame:
  cc65: {pal: 16175, ntsc: 16310}
  oscar64: {pal: 15712, ntsc: 15925}
