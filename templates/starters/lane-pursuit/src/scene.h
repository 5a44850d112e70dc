// The scene's rules, which draw nothing.
#ifndef SCENE_H
#define SCENE_H

#include <stdint.h>

#define SCENE_FRAMES 780
#define PURSUERS 4
#define SPEED 2       // the player's, in pixels a frame
#define FIRST_COLUMN 4 // of the map's 40, where the ground's 32 begin
#define START_ROW 8   // the player's, from the map's bottom

extern unsigned int scene_frame, checksum, rams, strikes, swerves, holds, spacings;

void scene_lay_road(void); // once
void scene_start(void);
void scene_step(void);

#endif
