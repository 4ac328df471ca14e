/* The story, the achievements and the score. */
#pragma once

#include "model/game.h"

/* Tells, once each, the parts of the story that this moment calls for. */
void story_tell(Game *game, StoryBeat moment);

void story_tell_part(Game *game, int beat);
bool achievement_is_reached(const Game *game, int achievement);

#define SCORE_PARTS(X) X(SCORE_FLOOR, "floor") X(SCORE_LEVEL, "level") X(SCORE_KILL, "kill") X(SCORE_VICTORY, "victory")
typedef enum { SCORE_PARTS(AS_ENUM) SCORE_PART_COUNT } ScorePart;

/* Both return the whole score. */
Amount game_score_in_parts(const Game *game, Amount parts[SCORE_PART_COUNT]);
Amount game_score(const Game *game);
