summary: A top-down chase over five courses. Shove the pursuers off the road, or shoot them.
