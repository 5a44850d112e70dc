# Cycle figures published by c64-kb (github.com/bdgscotland/c64-kb, BSD-3-Clause), which measured
# its own code in VICE x64sc 3.10. `source` is the page under its docs/techniques/, or the budget
# printed in one of its starters. The summaries and claims are this project's.
add_sub_16bit:
  summary: A 16-bit addition
  worst: 26
  counts: additions
  written_in: assembly
  source: maths.md
area_end_gate_wave:
  summary: A last wave that guards the end of an area
  worst: 599
  typical: 290
  written_in: assembly
  source: a starter's PLAN.md
atan2_8bit:
  summary: The angle of an offset
  worst: 381
  counts: calls
  written_in: assembly
  source: maths.md
cave_scan_engine:
  summary: One scan of a 38 x 20 cave of falling rocks
  worst: 18559
  every: 4
  written_in: Oscar64 C
  source: logic.md
centred_sprite_map_scroll:
  summary: A map that scrolls around a centred sprite
  worst: 16923
  every: 5
  code: 1177
  data: 3152
  written_in: assembly
  source: scroll.md
char_attribute_flags:
  summary: Walkers that probe two cells each
  worst: 700
  counts: walkers
  for: 3
  written_in: assembly
  source: a starter's PLAN.md
checkpoint_respawn:
  summary: A restart at the last checkpoint, without the redraw
  worst: 743
  phase: transition
  written_in: assembly
  source: a starter's PLAN.md
compare_16bit_and_signed:
  summary: A signed 16-bit comparison
  worst: 20
  counts: comparisons
  written_in: assembly
  source: maths.md
difficulty_ramp_tables:
  summary: Spawn rates from a table of levels
  worst: 415
  typical: 53
  written_in: Oscar64 C
  source: logic.md
dig_and_refill:
  summary: Holes that refill and guards that chase, under stress
  worst: 19759
  typical: 4118
  written_in: Oscar64 C
  source: logic.md
division_8_16bit:
  summary: A 16-bit by 8-bit division
  worst: 791
  counts: divisions
  written_in: Oscar64 C
  source: maths.md
eight_way_scroll_double_buffer:
  summary: A tile map that scrolls in eight directions
  worst: 13152
  written_in: assembly
  source: scroll.md
error_channel_check:
  summary: One reading of the disk drive's status
  worst: 81421
  phase: transition
  written_in: Oscar64 C
  source: gathered from its pages, and not checked against them
facing_turn_step:
  summary: Eight-way movement that turns a step at a time
  worst: 93
  written_in: assembly
  source: a starter's PLAN.md
falling_block_rules:
  summary: The rules of a falling-block game
  worst: 5888
  written_in: Oscar64 C
  source: logic.md
fighter_guard_state:
  summary: Guard and stun states
  worst: 364
  typical: 41
  counts: fighters
  for: 2
  written_in: Oscar64 C
  source: gathered from its pages, and not checked against them
game_tree_search:
  summary: A slice of a search through moves
  worst: 9316
  typical: 5325
  counts: nodes
  for: 4
  per_item: 901
  written_in: Oscar64 C
  source: gathered from its pages, and not checked against them
ghost_target_tile_ai:
  summary: Maze ghosts that steer by target tiles
  worst: 7227
  typical: 4171
  counts: ghosts
  for: 4
  written_in: Oscar64 C
  source: logic.md
grenade_lob:
  summary: A thrown grenade and its blast
  worst: 956
  counts: targets
  for: 12
  written_in: assembly
  source: a starter's PLAN.md
high_score_table_insert:
  summary: A score put into a sorted table
  worst: 481
  phase: transition
  written_in: assembly
  source: text.md
invalid_mode_band:
  summary: A black band between playfield and panel
  worst: 918
  runs_in: interrupts
  written_in: assembly
  source: a starter's PLAN.md
isqrt_16bit:
  summary: A 16-bit square root
  worst: 869
  counts: calls
  written_in: assembly
  source: maths.md
joystick_autorepeat:
  summary: A held direction that repeats
  worst: 73
  needs: joystick_edge_detect
  written_in: Oscar64 C
  source: gathered from its pages, and not checked against them
lane_depth_engine:
  summary: Actors sorted, drawn and hit by depth
  worst: 1413
  counts: actors
  for: 4
  written_in: Oscar64 C
  source: a starter's PLAN.md
mixed_sprite_char_actors:
  summary: Large actors drawn in characters
  worst: 6108
  counts: actors
  written_in: Oscar64 C
  source: gathered from its pages, and not checked against them
multi_sprite_object:
  summary: One object made of several sprites
  worst: 1342
  counts: parts
  for: 6
  written_in: Oscar64 C
  source: sprite.md
procedural_seed_universe:
  summary: A star system made from a seed
  worst: 733
  counts: systems
  written_in: assembly
  source: gathered from its pages, and not checked against them
pseudo_3d_road_raster:
  summary: A road in perspective, in its heavier frame
  worst: 17975
  runs_in: interrupts
  written_in: assembly
  source: a starter's PLAN.md
raster_bars:
  summary: Colour bars, each with its own interrupt
  worst: 1471
  counts: bars
  for: 10
  runs_in: interrupts
  code: 577
  data: 33
  written_in: assembly
  source: raster.md
raster_profile_bars:
  summary: Border colours that show where time goes
  worst: 467
  written_in: Oscar64 C
  source: a starter's PLAN.md
row_map_redraw:
  summary: A redraw of the screen from rows of codes
  worst: 13304
  counts: rows
  for: 21
  every: 8
  written_in: assembly
  source: scroll.md
screen_double_buffer_d018:
  summary: A hidden page drawn and then shown
  worst: 13196
  written_in: Oscar64 C
  source: memory-banking.md
sfx_engine_beside_music:
  summary: Effects on a voice taken from the tune
  worst: 258
  typical: 50
  needs: sid_play_routine_pattern
  written_in: Oscar64 C
  source: music-sid.md
software_sprite_preshifted:
  summary: Masked 24 x 21 objects drawn into characters
  worst: 1890
  counts: objects
  code: 2608
  data: 2688
  written_in: assembly
  source: sprite.md
sprite_border_scroller:
  summary: Text in eight sprites in the border
  worst: 1586
  typical: 829
  runs_in: interrupts
  claims: {sprites: 0-7, lines: [20, 249]}
  written_in: assembly
  source: sprite.md
sprite_multiplex_24:
  summary: 24 sprites in three fixed bands, unsorted
  worst: 1667
  runs_in: interrupts
  code: 977
  claims: {sprites: 0-7}
  written_in: assembly
  source: sprite.md
threshold_scroll_v:
  summary: A scroll that the player pushes, without the redraw
  worst: 340
  written_in: assembly
  source: scroll.md
two_player_state_swap:
  summary: Both joysticks read for two players
  worst: 65
  data: 24
  written_in: Oscar64 C
  source: logic.md
vehicle_control:
  summary: A car's throttle and steering
  worst: 655
  typical: 557
  counts: cars
  written_in: Oscar64 C
  source: a starter's PLAN.md
