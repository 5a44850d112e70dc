summary: Three-voice tunes and sound effects, at the same tempo and pitch on PAL and NTSC
group: Numbers and sound
needs: [frame_sync_loop]
options:
  in_interrupt: {default: false, summary: "The frame tick calls music_update, so loading never holds up the tune"}
claims:
  registers: [$D400-$D418]
  voices: [1-3]
benchmark:
  frames: 400
  variants: [{in_interrupt: true}]
  assets:
    music: {kind: music, file: benchmark.txt}
