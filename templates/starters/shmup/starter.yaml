summary: A vertical shooter with 24 multiplexed sprites, three stages of waves, power-ups and bosses.
worst_frame:
  cc65: {pal: 16089, ntsc: 16289}
  oscar64: {pal: 15653, ntsc: 15878}
