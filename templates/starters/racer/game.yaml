techniques:
  - {name: game_shell, options: {pause_row: 7, demo_seconds: 30}}
  - perspective_road
  - {name: scaled_sprites, count: 13, options: {moving: 7, frames: 112}}
  - sid_play_routine_pattern
  - {name: lfsr_random, every: 2, turn: 1}
  - {name: decimal_print, phase: transition}   # and in the frames that have time
  - {name: unpack, phase: transition}
  - {name: file_storage, phase: transition, options: {spare: $0500}}   # in the track, which is unpacked anew

assets:
  sky: {kind: charset, file: assets/sky.txt, base: assets/font.txt}
  skylines: {kind: map, file: assets/skylines.txt, tiles: sky, compress: packed, limits: {width: 64, height: 5}}
  legend: {kind: tiles, file: assets/legend.txt, segment: RODATA}
  tracks:
    kind: map
    file: assets/tracks.txt
    tiles: legend
    compress: packed
    limits:
      width: {max: 240}
      height: 4
  figures: {kind: sprites, file: assets/figures.txt}
  music: {kind: music, file: assets/music.txt}

memory:
  track: {start: $0400, size: $0400, empty: true}
  screens: {start: $C800, size: $0400}
  sprites: {start: $CC00, size: $1C00}

# The slowest frames are those in which the road moves its lines. The others have time for the rest.
plan:
  sprites: 8
  rules:
    - name: the car drives, and the camera follows
      sketch: |
        if (controls & JOY_UP) speed += pull[pace];
        if (lock < wanted) ++lock;
        across += steering[lock] - thrown + 300;
        position += (speed + fraction + 300) >> 8;
        if (camera < side) ++camera;
    - name: its sprites and sound, and the clock
      sketch: |
        unsigned x = centre + side + (side >> 1);
        VIC_SPRITE_XY[0] = x; VIC_SPRITE_XY[2] = x + 24;
        pointers[0] = shapes[pose]; pointers[1] = shapes[pose] + 1;
        show(); steer(); sound(); tick();
        if (!--until_second) until_second = 50;
