# `every`, `turn` and `phase` are for the plan: see PLAN.md. A turn is a frame of the step of eight.
techniques:
  - {name: game_shell, options: {demo_seconds: 19}}
  - sid_play_routine_pattern
  - {name: world_map, options: {size: 2048}}
  - {name: world_steps, every: 8, turn: 0}
  # In its other frames, world_steps draws and paints with this one's routines.
  - {name: world_scroll, options: {panel_row: 21}, every: 8, turn: [1, 2, 3, 4, 5, 6, 7]}
  - {name: tile_rules, count: 48, every: 8, turn: [1, 2, 3, 4, 5, 6, 7]}
  - {name: decimal_print, every: 8, turn: [1, 2]}
  - {name: charset_animation, options: {glyphs: 4, period: 6}, every: 8, turn: [4, 5, 6]}

plan:
  sprites: 1
  declarations: |
    int hero_x, hero_y, strides[4];
    signed char across, down;
    unsigned char *hero_cell;
  rules:
    - name: the hero's sprite
      sketch: |
        unsigned x = hero_x - across - camera_x + 27;
        next_frame(); glide(); show();
        hero_x += across * 2; hero_y += down * 2;
        VIC_SPRITE_XY[0] = x; VIC_SPRITE_X_HIGH = x >> 8;
        VIC_SPRITE_XY[1] = hero_y - down - camera_y + 55;
        ((unsigned char *)(scroll_page << 8))[1016] = pointers[looks[steps_frame > 4]];
    - name: the hero's turn
      every: 8
      turn: 0
      before: way &= 3; strides[way] = 1;
      sketch: |
        unsigned char *cell = hero_cell + strides[way];
        step_clock(); play_noises(); look(first_looks[way], second_looks[way]);
        if (kinds[*cell] == GEM) { take_gem(); score(10); sound(GEM); }
        *cell = HERO; *hero_cell = AIR;
        column += across = steps_across[way]; row += down = steps_down[way];
    - {name: load a cave, cycles: 200000, phase: transition}

assets:
  hero: {kind: sprites, file: assets/hero.txt}
  tiles: {kind: tiles, file: assets/tiles.txt, colour_by: tile}
  caves:
    kind: map
    file: assets/caves.txt
    tiles: tiles
    compress: rle
    limits:
      width: {min: 20, max: 256}
      height: {min: 11, max: world_map.height}
      tiles: {max: world_map.size}
      start: 1
      door: {min: 1, max: 1, except: [sign]}
  motion: {kind: charset, file: assets/motion.txt, segment: RODATA}
  font: {kind: charset, file: assets/font.txt}
  music: {kind: music, file: assets/music.txt}
