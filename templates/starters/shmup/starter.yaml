summary: A vertical shooter with 24 multiplexed sprites, three stages of waves, power-ups and bosses.
