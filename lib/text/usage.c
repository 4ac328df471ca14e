#include "text/usage.h"

static bool any_entry_has(const json_t *legend, const char *catalog, const char *path)
{
    const char *id = NULL;
    json_t *figures = NULL;

    json_object_foreach (json_object_get(json_at(legend, "rulebook"), catalog), id, figures)
        if (json_at(figures, path))
            return true;
    return false;
}

bool levels_are_used(const json_t *legend)
{
    return !json_at(legend, "rulebook") || json_at(legend, "rulebook.growth.kill_xp") ||
           any_entry_has(legend, "wares", "gives.levels");
}

bool figure_is_used(const Scene *scene, const char *figure)
{
    const json_t *player = json_at(scene->state, "player");

    if (strcmp(figure, "level") == 0 || strcmp(figure, "xp") == 0)
        return levels_are_used(scene->legend) || json_amount(player, "level") > 1;
    if (strcmp(figure, "mp") == 0)
        return json_amount(player, "max_mp") > 0;
    if (json_amount(player, figure) || strcmp(figure, "hp") == 0 || strcmp(figure, "gold") == 0)
        return true;
    if (strcmp(figure, "food") == 0)
        return json_at(scene->legend, "rulebook.hunger") != NULL;
    return any_entry_has(scene->legend, "wares", phrase_with("gives.{figure}", "figure", figure, NULL).text);
}
