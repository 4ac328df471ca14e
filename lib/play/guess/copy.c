#include "play/guess/copy.h"

#include "play/ai/sides.h"
#include "play/play.h"

void game_copy_without_hidden(Game *to, const Game *from)
{
    Floor *floor = &to->floor;

    to->run = from->run;
    map_copy(&to->known, &from->known);
    map_copy(&to->charted, &from->charted);
    floor_copy(floor, &from->floor);
    floor->enemy_count = floor->threat_count = 0;
    for (int i = 0; i < from->floor.enemy_count; i++)
        if (in_sight(from, from->floor.enemies[i].at))
            floor->enemies[floor->enemy_count++] = from->floor.enemies[i];
    for (int i = 0; i < from->floor.threat_count; i++)
        if (floor_find_enemy(floor, from->floor.threats[i].enemy))
            floor->threats[floor->threat_count++] = from->floor.threats[i];
    game_refresh_partial(to, count_threats(from));
}
