summary: Tiles that fall, roll, crawl, spread and explode, by a table of rules over the whole map
group: Game rules
needs: [world_map]
counts: units of work in a frame
default_count: 48
max_count: 120
benchmark:
  counts: [16, 48, 64, 120]
  frames: 60
