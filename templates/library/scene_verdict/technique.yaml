summary: A panel on which a scripted scene shows its figures, and PASS or FAIL, on the C64 itself
group: Frame and input
needs:
  - {name: game_pause, options: {row: 22}}
  - {name: frame_meter, options: {row: 23}}
  - joystick_edge_detect
  - {name: decimal_print, phase: transition}
counts: figures
default_count: 2
max_count: 8
claims:
  registers: [$02FF, $D020, $D800-$DBE7]
benchmark:
  counts: [2, 4, 6]
  frames: 24
