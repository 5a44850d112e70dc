summary: Keeps the high score on disk, and carries on without a drive
group: Numbers and sound
phase: transition
options:
  bytes: {default: 3, min: 1, max: 250, summary: How many bytes are kept}
  device: {default: 8, min: 8, max: 30, summary: The drive's number}
claims:
  registers: [$0001, $0090-$00A5, $02A1, $D011, $D015, $D019, $D01A, $DC07, $DC0F, $DD00]
benchmark:
  frames: 10
