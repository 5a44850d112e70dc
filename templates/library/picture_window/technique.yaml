summary: A packed bitmap above the text, unpacked a little in each frame
group: Text and stories
needs:
  - time_slices
  - {name: unpack, options: {in_steps: true}}
options:
  rows: {default: 10, min: 1, max: 20, summary: The picture's height in cells}
claims:
  registers: [$D011, $D016, $D018, $D021, $D800-$DBE7]
  lines: [53 + 8 * rows]
benchmark:
  frames: 4
