/* The story, the achievements and the score. */
#pragma once

#include "model/game.h"

/* Tells, once each, the parts of the story that this moment calls for. */
void story_tell(Game *game, StoryBeat moment);

void story_tell_part(Game *game, int beat);
bool achievement_is_reached(const Game *game, int achievement);
Amount game_score(const Game *game);
