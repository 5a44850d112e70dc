#include "story_saves.h"

#include <string.h>

#include "story_needed.h"
#include "time_slices.h"

#define EDITION_SIZE 4
#define COPIED_AT_ONCE 128

static struct {
    uint8_t edition[EDITION_SIZE];
    StoryState state;
    uint16_t checksum;
} file;

static StoryState remembered; // none if its room is 0

// Two running sums, so that the order of the bytes counts too.
static uint16_t checksum(void)
{
    const uint8_t *byte;
    uint8_t sum = 1, sum_of_sums = 0;

    for (byte = file.edition; byte != (const uint8_t *)&file.checksum; ++byte) {
        sum += *byte;
        sum_of_sums += sum;
    }
    return sum_of_sums << 8 | sum;
}

uint8_t story_save(const char *name)
{
    memcpy(file.edition, story_edition, EDITION_SIZE);
    memcpy(&file.state, &story, sizeof story);
    file.checksum = checksum();
    storage_save(name, &file, sizeof file);
    return storage_status;
}

uint8_t story_restore(const char *name)
{
    storage_load(name, &file, sizeof file);
    if (storage_status != STORAGE_OK && storage_status != STORAGE_TOO_LONG)
        return storage_status;
    if (storage_size >= EDITION_SIZE && memcmp(file.edition, story_edition, EDITION_SIZE))
        return SAVE_OF_OTHER_STORY;
    if (storage_status != STORAGE_OK || storage_size != sizeof file || file.checksum != checksum() ||
        !file.state.room || file.state.room > STORY_ROOMS || file.state.picture > STORY_PICTURE_COUNT)
        return SAVE_DAMAGED;
    memcpy(&remembered, &story, sizeof story);
    memcpy(&story, &file.state, sizeof story);
    return STORAGE_OK;
}

static void copy_state(void *target, const void *source)
{
    uint16_t done, left;

    for (done = 0; done < sizeof story; done += COPIED_AT_ONCE) {
        left = sizeof story - done;
        slice_check();
        memcpy((uint8_t *)target + done, (const uint8_t *)source + done,
               left < COPIED_AT_ONCE ? left : COPIED_AT_ONCE);
    }
    slice_check();
}

void story_remember(void)
{
    copy_state(&remembered, &story);
}

void story_forget(void)
{
    remembered.room = 0;
}

uint8_t story_undo(void)
{
    if (!remembered.room)
        return 0;
    copy_state(&story, &remembered);
    story_forget();
    return 1;
}
