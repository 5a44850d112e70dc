summary: Word-wrapped, paged text and a line to type on, which keeps keys that are typed ahead
group: Text and stories
needs: [time_slices, keyboard_matrix_scan]
phase: transition
counts: words
options:
  first_row: {default: 12, min: 0, max: 21, summary: The window has this row and all below it}
  small_letters: {default: 1, min: 1, max: 230, summary: "The screen code of a; 1 shows capitals"}
  cursor: {default: 45, min: 0, max: 255, summary: The cursor's screen code}
  prompt_colour: {default: 7, min: 0, max: 15, summary: "Of the prompt, what is typed, and MORE"}
claims:
  registers: [$D800-$DBE7]
benchmark:
  counts: [1, 2, 4]
  frames: 4
