summary: Understands typed commands, with synonyms, two things, "it", "all" and several on a line
group: Text and stories
needs: [story_runner]
phase: transition
benchmark:
  frames: 4
  assets:
    story: {kind: story, file: benchmark.txt}
