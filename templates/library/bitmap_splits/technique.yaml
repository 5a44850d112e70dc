summary: Shows a bitmap whose mode and background change from row to row
group: Scrolling
needs: [{name: bitmap_screen, phase: transition}]
phase: transition
claims:
  registers: [$D016, $D021]
benchmark:
  frames: 10
