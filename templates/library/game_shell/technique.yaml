summary: Title, demo play, pause and quit, and a saved table of names and scores
group: Frame and input
needs:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - {name: game_pause, options: {quit: true, row: pause_row}}
  - {name: high_score_persist, options: {bytes: 70}}
  - joystick_edge_detect
  - {name: keyboard_matrix_scan, phase: transition}
  - decimal_print
options:
  pause_row: {default: 23, min: 0, max: 24, summary: The row of the shell's page that says PAUSED}
  title_seconds: {default: 12, min: 1, max: 600, summary: How long the title waits for fire}
  demo_seconds: {default: 20, min: 0, max: 600, summary: "The longest that the demo plays, or 0 for none"}
  keyboard: {default: false, summary: "For a game that is typed: RETURN starts it, and its demo types"}
claims:
  registers: [$D011, $D015-$D016, $D018, $D021, $D800-$DBE7]
benchmark:
  frames: 20
