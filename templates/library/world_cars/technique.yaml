summary: Cars that drive, shove, crash and give chase on the world's map, as the eight sprites
group: Game rules
needs: [world_autoscroll]
claims:
  registers: [$D000-$D010, $D015, $D017, $D027-$D02E]
  sprites: [0-7]
benchmark:
  frames: 400
