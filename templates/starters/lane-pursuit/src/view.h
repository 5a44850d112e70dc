// The scrolling road and the five cars on it.
#ifndef VIEW_H
#define VIEW_H

#include <stdint.h>

extern uint8_t panel_page[1024];

void view_init(void);
void view_start(void);     // takes several frames
void view_scroll(void);    // to where the player is; that shows from the next tick
void view_show_cars(void); // first in a frame, so that they are level with the road

#endif
