techniques:
  - {name: game_shell, options: {keyboard: true, pause_row: 11, demo_seconds: 40}}
  - keyboard_matrix_scan
  - sid_play_routine_pattern
  - {name: file_storage, options: {spare: $E000}}   # the picture, which is unpacked anew
  - {name: picture_window, options: {rows: 10}}
  - {name: text_window, options: {first_row: 12, small_letters: 129, cursor: 65}}
  - story_parser
  - story_saves

plan:
  sprites: 0
  rules:
    # Parsing, rules, text and pictures go on in steps, until the beam has passed time_slices' line.
    - name: the longest step, which unpacks 200 bytes of a picture
      until_line: 120
      count: 32
      slices: 32
      assembly: |
        ldy #200
        copy: lda (from),y
        sta (to),y
        dey
        bne copy

memory:
  sprites: {start: $D800, size: 0}
  charset: {start: $D000, size: $0800}
  picture: {start: $E000, size: $1400, empty: true}
  screens: {start: $F400, size: $0400}
  stack: {start: $F800, size: $0200, segments: [CSTACK]}

flags: {cc65: --codesize 100}   # smaller code, at nearly the same speed

assets:
  story: {kind: story, file: [assets/story.txt, assets/verbs.txt]}
  font: {kind: charset, file: assets/letters.txt, base: assets/font.txt}
  music: {kind: music, file: assets/music.txt}

release:
  web: {typing: true}
