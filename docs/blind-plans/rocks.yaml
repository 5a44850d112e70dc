# A ship that turns and thrusts, three shots, and up to eight drifting rocks that split.
toolchain: cc65
techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - joystick_edge_detect
  - lfsr_random
  - sid_play_routine_pattern
  - sprite_multiplex_game*12
  - fixed_point_8_8*12
  - {name: per_frame_hitbox, count: 9, times: 4}
  - {name: decimal_print, every: 15}
plan:
  sprites: 12
  declarations: |
    int ship_dx, ship_dy;
    signed char sine[16];
  rules:
    - name: a thing wraps round the screen
      count: 12
      sketch: |
        if (sprite_y[i]) {
            if (sprite_x_hi[i] == 255) sprite_set_x(i, 343);
            else if (sprite_x_hi[i] && sprite_x_lo[i] > 88) sprite_set_x(i, 0);
            if (sprite_y[i] < 40) sprite_y[i] = 245;
            else if (sprite_y[i] > 245) sprite_y[i] = 40;
        }
      before: i &= 15;
    - name: a shot ages
      count: 3
      sketch: |
        if (life[i]) { if (--life[i] == 0) sprite_y[i] = 0; else if (hit_count) split(hit_slot[0]); }
      before: i &= 15;
    - name: the ship
      sketch: |
        if (joy_held & JOY_LEFT) --angle;
        if (joy_held & JOY_RIGHT) ++angle;
        heading = angle >> 2 & 7;
        sprite_shape[0] = heading;
        if (joy_held & JOY_UP) { ship_dx += sine[heading]; ship_dy += sine[heading + 2]; }
        ship_dx -= ship_dx >> 5; ship_dy -= ship_dy >> 5;
        set_speed_x(0, ship_dx); set_speed_y(0, ship_dy);
        if (shield) --shield; else if (hit_count) die();
    - name: a shot is fired
      every: 8
      sketch: |
        for (i = 9; i < 12; ++i) if (!life[i]) break;
        life[i] = 40;
        sprite_x_lo[i] = sprite_x_lo[0]; sprite_x_hi[i] = sprite_x_hi[0]; sprite_y[i] = sprite_y[0];
        set_speed_x(i, sine[heading] * 32); set_speed_y(i, sine[heading + 2] * 32);
        sfx_play(1);
      before: heading &= 7;
    - name: a rock splits
      every: 15
      sketch: |
        for (j = 1; j < 8; ++j) if (!sprite_y[j]) break;
        sprite_x_lo[j] = sprite_x_lo[i]; sprite_x_hi[j] = sprite_x_hi[i]; sprite_y[j] = sprite_y[i];
        sprite_shape[j] = ++sprite_shape[i];
        set_speed_x(i, random_byte() * 2 - 256); set_speed_y(i, random_byte() * 2 - 256);
        set_speed_x(j, random_byte() * 2 - 256); set_speed_y(j, random_byte() * 2 - 256);
        ++rocks; sfx_play(2);
      before: i &= 15; memset(sprite_y, 1, 7);
