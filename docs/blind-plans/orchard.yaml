# A bouncing basket catches up to six fruits and bombs, which bounce down over ledges.
toolchain: cc65
techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - joystick_edge_detect
  - lfsr_random
  - sid_play_routine_pattern
  - sprite_multiplex_game*7
  - fixed_point_8_8*7
  - per_frame_hitbox*7
  - {name: decimal_print, every: 25}
plan:
  sprites: 7
  declarations: |
    unsigned char page[1024];
    unsigned row_start[32];
    int fall[7];
  rules:
    - name: a thing falls and bounces
      count: 7
      sketch: |
        unsigned x;
        if (sprite_y[i]) {
            if (fall[i] < 768) fall[i] += 16;
            x = sprite_x(i);
            if (x < 24) set_speed_x(i, 200); else if (x > 320) set_speed_x(i, -200);
            if (fall[i] > 0 && page[row_start[(sprite_y[i] - 29) >> 3 & 31] + ((x - 12) >> 3 & 63)] == LEDGE) fall[i] = -400;
            set_speed_y(i, fall[i]);
            if (sprite_y[i] > 235) sprite_y[i] = 0;
        }
      before: "i %= 7; memset(row_start, 0, 64); memset(page, random_fill & 1 ? LEDGE : 32, 64);"
    - name: the basket
      sketch: |
        if (joy_held & JOY_LEFT) motion_steer(0, -512, 40);
        else if (joy_held & JOY_RIGHT) motion_steer(0, 512, 40);
        else motion_steer(0, 0, 30);
        if (shield) { --shield; sprite_colour[0] = shield & 15; }
    - name: a fruit appears
      every: 12
      sketch: |
        for (i = 1; i < 6; ++i) if (!sprite_y[i]) break;
        sprite_set_x(i, 40 + random_byte()); sprite_y[i] = 50; fall[i] = 0;
        set_speed_x(i, random_byte() & 1 ? 200 : -200);
        kind = random_byte() & 3; sprite_shape[i] = kind; sprite_colour[i] = colours[kind];
      before: memset(sprite_y, 1, 5);
    - name: a catch
      count: 2
      every: 25
      sketch: |
        slot = hit_slot[i & 7] & 15;
        if (sprite_shape[slot] == BOMB) hurt(); else { ++caught; sfx_play(1); }
        sprite_y[slot] = 0;
