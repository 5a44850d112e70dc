summary: Unpacks pictures, graphics and levels that the build has packed
group: Numbers and sound
phase: transition
counts: fonts of 512 bytes
options:
  in_steps: {default: false, summary: "Adds unpack_more, for data that is packed with stops"}
benchmark:
  counts: [1, 2, 4]
  frames: 4
  assets:
    glyphs: {kind: charset, file: assets/font.txt, compress: packed}
