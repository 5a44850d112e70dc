// SAVE and RESTORE, and what the player is told of them.
#include "frame_sync_loop.h"
#include "game.h"
#include "sid_play_routine_pattern.h"
#include "story_saves.h"
#include "text_window.h"
#include "time_slices.h"

#define TITLE_LETTERS 11

// By what story_save() or story_restore() returns.
static const uint8_t reports[] = {
    STORY_SAYS_SAVED, STORY_SAYS_NO_DRIVE, STORY_SAYS_NO_SAVE, STORY_SAYS_DAMAGED_SAVE,
    STORY_SAYS_NO_DISK, STORY_SAYS_DISK_FULL, STORY_SAYS_DISK_PROTECTED, STORY_SAYS_DISK_ERROR,
    STORY_SAYS_OTHER_STORY, STORY_SAYS_DAMAGED_SAVE,
};

// SAVE and the title's first letters, so that games can share a disk.
static const char *file_name(void)
{
    static char name[4 + TITLE_LETTERS + 1] = "SAVE";
    const char *letter;
    uint8_t length = 4;

    for (letter = GAME_TITLE; *letter && length < sizeof name - 1; ++letter) {
        if ((*letter >= 'A' && *letter <= 'Z') || (*letter >= '0' && *letter <= '9')) {
            name[length] = *letter;
            ++length;
        }
    }
    return name;
}

// No raster split runs meanwhile, so the picture goes and the text stays.
static uint8_t use_the_disk(uint8_t is_saving)
{
    uint8_t result;

    story_tell(STORY_SAYS_ONE_MOMENT);
    view_hide_picture();
    music_pause();
    frame_cut();
    storage_keeps_screen = 1;
    result = is_saving ? story_save(file_name()) : story_restore(file_name());
    storage_keeps_screen = 0;
    music_resume();
    game_next_frame();
    game_show();
    return result;
}

void save_game(void)
{
    story_tell(reports[use_the_disk(1)]);
}

void restore_game(void)
{
    uint8_t result = use_the_disk(0);

    if (result == STORAGE_OK) {
        story_tell(STORY_SAYS_RESTORED);
        story_look();
    } else {
        story_tell(reports[result]);
    }
}
