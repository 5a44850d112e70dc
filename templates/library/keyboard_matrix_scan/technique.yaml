summary: Every key of the keyboard, and typing, with no false keys from the joysticks
group: Frame and input
claims:
  registers: [$DC00, $DC02-$DC03]
benchmark:
  frames: 20
