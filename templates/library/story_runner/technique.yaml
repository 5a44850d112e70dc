summary: Plays a story asset, with its rooms, things, rules, score and packed text
group: Text and stories
needs: [text_window]
phase: transition
options:
  colour: {default: 15, min: 0, max: 15, summary: Of the story's text}
  heading_colour: {default: 1, min: 0, max: 15, summary: Of a room's name}
benchmark:
  frames: 4
  assets:
    story: {kind: story, file: benchmark.txt}
