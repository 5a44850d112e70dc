// Loads a mission's part, and shows its orders.
#include "frame_sync_loop.h"
#include "game.h"
#include "game_shell.h"
#include "part_loader.h"
#include "text.h"
#include "world_scroll.h"

// In the order of the parts in game.yaml. Each is in memory only with its part.
extern const Mission valley, canyon, glacier, foundry, hall;
static const Mission *const missions[MISSIONS] = {&valley, &canyon, &glacier, &foundry, &hall};

uint8_t mission, fury;

// It is loaded even if it is there, since an open gate has changed its characters.
void load_part(uint8_t part)
{
    for (;;) {
        panel_say(2, GREY, "LOADING");
        if (part_reload(part))
            break;
        panel_say(2, LIGHT_RED, "INSERT THE GAME DISK AND PRESS FIRE");
        do {
            frame_wait();
            joy_read();
        } while (!((joy_pressed | joy_second_pressed) & JOY_FIRE));
    }
    panel_say(2, GREY, "");
    world_use_tiles(tiles, TILES);
    world_load(map, MAP, 0);
}

void mission_load(void)
{
    static char heading[] = "MISSION 0";
    const Mission *plan = missions[mission];
    uint8_t line;

    view_card();
    heading[8] = '1' + mission;
    text_centre(panel_page, 5, LIGHT_BLUE, heading);
    load_part(1 + mission);
    fury = plan->fury;
    kinds[MAP_SPECIAL] = plan->special;
    text_centre(panel_page, 7, YELLOW, plan->name);
    for (line = 0; line < 3; ++line)
        text_centre(panel_page, 11 + 2 * line, WHITE, plan->orders[line]);
}
