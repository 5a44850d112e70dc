summary: Saves and restores a story, refusing a file from another, and takes a turn back
group: Text and stories
needs: [story_runner, file_storage]
phase: transition
benchmark:
  frames: 4
  assets:
    story: {kind: story, file: benchmark.txt}
