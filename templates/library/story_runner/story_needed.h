/* For the story techniques' own C, which means nothing without the asset. */
#include "assets.h"

#ifndef STORY_ROOMS
#error "the story techniques need an asset of kind story in game.yaml"
#endif
