// The scene's rules, which draw nothing.
#ifndef SCENE_H
#define SCENE_H

#include <stdint.h>

#define SCENE_FRAMES 256
#define CARS 6
#define ROAD_TOP 94 // the Y of the road's first line

typedef struct {
    uint8_t x, y, shape, colour;
} Start;

extern const Start starts[CARS];
extern unsigned int scene_frame, checksum, impulses, contacts, wrecks;

void scene_start(void);
void scene_step(void);

#endif
