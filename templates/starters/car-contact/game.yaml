techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - {name: scroll_panel_split, options: {row: 19, own_background: false}}
  - scene_verdict*4
  - car_contact_response*6

assets:
  font: {kind: charset, file: assets/font.txt}
  ground: {kind: charset, file: assets/ground.txt}
  road: {kind: map, file: assets/road.txt, tiles: ground}
  cars: {kind: sprites, file: assets/cars.txt}

plan:
  sprites: 6
  rules:
    - name: an order is looked at
      count: 7
      sketch: "if (order->first <= now && now <= order->last) obey(); ++order;"
    - name: a car is shown
      count: 6
      sketch: |
        shape = shape_of(i);
        pointers[i] = cars_pointer[shape];
        VIC_SPRITE_XY[2 * i] = car_x[i] - half_width[shape] + 16;
        VIC_SPRITE_XY[2 * i + 1] = car_y[i] - half_height[shape] - 40;
      before: i %= 6;
    - {name: a word joins the checksum, count: 30, cycles: 44}
    - {name: two orders are obeyed, count: 2, pointer_statements: 5, array_statements: 2}
    - {name: the cars are counted, array_statements: 12, statements: 12, wide_statements: 3}
  declarations: |
    const struct { unsigned char car, first, last; int vx, vy; } *order;
