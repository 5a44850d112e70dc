summary: Tells a 60 Hz machine from a 50 Hz one
group: Frame and input
phase: init
benchmark:
  frames: 20
