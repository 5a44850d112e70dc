summary: A vertical shooter with 24 multiplexed sprites, three stages of waves, power-ups and bosses.
worst_frame:
  cc65: {pal: 16050, ntsc: 16257}
  oscar64: {pal: 15653, ntsc: 15878}
