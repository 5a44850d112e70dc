# Two players lay bombs among crates and six monsters, on 15 x 11 tiles of 2 x 2 characters. All eight are sprites,
# and x fits a byte.
# A blast reaches two tiles each way and lights other bombs. It changes the grid at once, and the changed tiles
# queue to be drawn, three a frame. In a frame one of the six bombs bursts or one blast dies down, never both.
# The worst frame has a burst, three tiles drawn, and a monster that burns and scores.
toolchain: cc65
techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - {name: joystick_edge_detect, options: {both: true}}
  - lfsr_random*2
  - sid_play_routine_pattern
  - sprite_multiplex_game*8
  - sprite_animation_table*8
  - {name: charset_animation, options: {glyphs: 4}}
  - {name: decimal_print, count: 3, every: 20, turn: 0}
plan:
  sprites: 8
  declarations: |
    unsigned char screen[1024], grid[256], place[8], tile_code[8], tile_colour[8];
    unsigned corner[256];
    const unsigned char step[4] = {240, 16, 255, 1}, step_x[4] = {0, 0, 255, 1}, step_y[4] = {255, 1, 0, 0};
    unsigned char queue[256], queue_in;
    void set_tile(unsigned char at, unsigned char tile)
    {
        grid[at] = tile;
        queue[queue_in] = at;
        ++queue_in;
    }
    void tidy(void) { memset(corner, 0, sizeof corner); }
  rules:
    - name: a figure walks
      count: 8
      sketch: |
        if (sprite_y[i] != SPRITE_HIDDEN) {
            if (to_go[i]) {
                way = facing[i];
                sprite_x_lo[i] += step_x[way];
                sprite_y[i] += step_y[way];
                if (--to_go[i] == 8) place[i] += step[way];
            } else choose(i);
            if (grid[place[i]] == 4) burn(i);
        }
      before: i &= 7; facing[i] &= 3;
    - name: a player chooses, and meets monsters
      count: 2
      sketch: |
        for (way = 0; way < 4; ++way) {
            at = place[i] + step[way];
            if ((held & way_bit[way]) && grid[at] == 0) { facing[i] = way; to_go[i] = 16; break; }
        }
        if (pressed & JOY_FIRE) lay(i);
        if (shield[i]) { --shield[i]; sprite_colour[i] = shield[i] & 4 ? WHITE : colour[i]; }
        else for (j = 2; j < 8; ++j) if (place[j] == place[i]) burn(i);
      before: i &= 1; place[i] = 100; memset(place + 2, 50, 6);
    - name: a monster chooses its way
      count: 6
      peak: 2
      usual: 1
      sketch: |
        way = facing[i];
        if (random_byte() < 64) way = random_byte() & 3;
        for (tries = 0; tries < 4; ++tries) {
            at = place[i] + step[way];
            if (grid[at] == 0) { facing[i] = way; to_go[i] = 16; break; }
            way = (way + 1) & 3;
        }
      before: i &= 7; facing[i] &= 3; place[i] = 100;
    - name: a bomb ticks
      count: 6
      sketch: |
        if (fuse[i] > 1) { if (grid[bomb_at[i]] == 4) fuse[i] = 1; else --fuse[i]; }
        else if (fuse[i]) due = i;
        else if (glow[i] > 1) --glow[i];
        else if (glow[i]) spent = i;
    - name: a tile is drawn
      count: 3
      usual: 1
      sketch: |
        register unsigned char *cell;
        at = queue[queue_out]; ++queue_out;
        tile = grid[at];
        code = tile_code[tile];
        cell = screen + corner[at];
        cell[0] = code; cell[1] = ++code; cell[40] = ++code; cell[41] = ++code;
        cell = COLOUR_RAM + corner[at];
        cell[0] = cell[1] = cell[40] = cell[41] = tile_colour[tile];
      before: tidy();
    - name: a bomb is laid
      every: 20
      sketch: |
        for (j = 0; j < 3; ++j) if (!fuse[j] && !glow[j]) break;
        fuse[j] = 120; bomb_at[j] = place[i]; set_tile(place[i], 3); sfx_play(0);
      before: tidy();
    - name: a bomb bursts
      every: 20
      turn: 0
      sketch: |
        fuse[i] = 0; glow[i] = 25; set_tile(bomb_at[i], 4); sfx_play(1);
        for (way = 0; way < 4; ++way) {
            at = bomb_at[i];
            for (reach = 0; reach < 2; ++reach) {
                at += step[way];
                tile = grid[at];
                if (tile == 1) break;
                set_tile(at, 4);
                if (tile == 2) { ++crates[owner]; panel_stale = 1; break; }
            }
        }
      before: tidy(); memset(grid, 0, 256); bomb_at[i] = 100; grid[98] = grid[102] = 2;
    - name: a monster burns
      every: 20
      turn: 0
      sketch: "sprite_y[i] = SPRITE_HIDDEN; place[i] = 0; --monsters; panel_stale = 1; sfx_play(2);"
      before: i &= 7;
    - name: a blast dies down
      every: 20
      turn: 10
      sketch: |
        glow[i] = 0; set_tile(bomb_at[i], 0);
        for (way = 0; way < 4; ++way) {
            at = bomb_at[i];
            for (reach = 0; reach < 2; ++reach) {
                at += step[way];
                if (grid[at] == 1) break;
                if (grid[at] == 4) set_tile(at, 0);
            }
        }
      before: tidy(); memset(grid, 4, 256); bomb_at[i] = 100;
