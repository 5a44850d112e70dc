# The adventure, planned before any of its code. Parsing, rules, text and pictures are cut into steps,
# which run until the beam passes a line. No step is to be longer than this scroll: a column of a picture
# was sketched at 2,128 cycles, and unpacking stops between its matches.
toolchain: cc65
techniques:
  - game_shell
  - keyboard_matrix_scan
  - sid_play_routine_pattern
  - {name: unpack, phase: transition}
plan:
  sprites: 0
  rules:
    - name: the split under the picture
      times: 2
      assembly: |
        pha
        txa
        pha
        tya
        pha
        lda shown
        beq done
        lda #$1b
        sta control1
        lda #$08
        sta control2
        lda memory
        sta pointers
        done: inc slot
        ldx slot
        lda lines,x
        sta raster
        lda handlers_low,x
        sta vector
        lda handlers_high,x
        sta vector+1
        pla
        tay
        pla
        tax
        pla
    - name: queue a key, and the frame's calls
      sketch: |
        if (key_char && (unsigned char)(last - first) < 127) queue[last++ & 127] = key_char;
        next_frame();
        breathe();
    - name: the longest step, which scrolls four rows of text
      until_line: 120
      count: 32
      slices: 32
      assembly: |
        ldx #39
        cell:
        .repeat 4, row
        lda $c028+40*row,x
        sta $c000+40*row,x
        lda $c428+40*row,x
        sta $c400+40*row,x
        .endrepeat
        dex
        bpl cell
    - {name: save or restore, cycles: 3000000, phase: transition}
