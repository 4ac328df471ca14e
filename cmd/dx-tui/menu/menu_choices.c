/* What the menu has to offer, given the games and the records. */
#include "dx-tui/menu/menu.h"

enum { MAX_RANKED = 99, FINGERPRINT_DIGITS = 8 };

const json_t *menu_records(const Menu *menu)
{
    json_t *books = json_at(menu->records, "rules");

    return menu_game(menu) ? json_object_get(books, json_text(menu_game(menu), "rules"))
                           : json_object_iter_value(json_object_iter(books));
}

/* The id of rules from a file ends with their fingerprint, which other rules leave out when they name it. */
static bool is_id_of(const char *name, const char *id)
{
    const size_t length = strlen(name);

    if (!length || strncmp(id, name, length) != 0)
        return false;
    return !id[length] || (id[length] == '-' && strlen(id + length + 1) == FINGERPRINT_DIGITS);
}

static bool follows(const json_t *tier, const char *id)
{
    return is_id_of(json_text(tier, "legend.follows"), id);
}

int menu_variants(const Menu *menu, size_t places[MAX_VARIANTS])
{
    const json_t *game = NULL;
    int count = 0;

    places[count++] = menu->game;
    JSON_EACH (game, menu->games)
        if (count < MAX_VARIANTS && game_index != menu->game && menu_can_offer(menu, game) &&
            is_id_of(json_text(game, "legend.variant_of"), json_text(menu_game(menu), "rules")))
            places[count++] = game_index;
    return count;
}

int menu_tutorial(const Menu *menu)
{
    const json_t *game = NULL;

    JSON_EACH (game, menu->games)
        if (json_at(game, "legend.teaches") && json_array_size(menu->games) > 1)
            return (int)game_index;
    return -1;
}

size_t menu_taught_place(const Menu *menu, size_t place)
{
    const char *taught = json_text(json_array_get(menu->games, place), "legend.teaches");
    const json_t *game = NULL;

    JSON_EACH (game, menu->games)
        if (is_id_of(taught, json_text(game, "rules")))
            return game_index;
    return place;
}

bool menu_is_first_start(const Menu *menu)
{
    return !menu->own_slot && json_array_size(menu->other_slots) == 0 &&
           json_object_size(json_at(menu->records, "rules")) == 0 && menu->app->game == 1;
}

/* A win under other figures of the same name counts too, so that retuning a game locks nobody out. */
bool menu_can_offer(const Menu *menu, const json_t *game)
{
    const char *id = NULL;
    json_t *book = NULL;

    json_object_foreach (json_at(menu->records, "rules"), id, book)
        if (follows(game, id) &&
            (json_amount(book, "totals.wins") || json_find(json_at(book, "runs"), "outcome", "won")))
            return true;
    return !json_at(game, "legend.follows");
}

/* The place of the open tier that follows a game; or its own. */
static size_t next_tier(const Menu *menu, size_t place)
{
    const char *id = json_text(json_array_get(menu->games, place), "rules");
    const json_t *tier = NULL;

    JSON_EACH (tier, menu->games)
        if (tier_index != place && follows(tier, id) && menu_can_offer(menu, tier))
            return tier_index;
    return place;
}

/* Tiers may follow one another in a circle. */
static size_t hardest_tier(const Menu *menu, size_t place)
{
    for (size_t left = json_array_size(menu->games); left > 0 && next_tier(menu, place) != place; left--)
        place = next_tier(menu, place);
    return place;
}

int menu_featured_games(const Menu *menu, size_t places[MAX_FEATURED])
{
    int count = 0;

    for (size_t place = 0; place < FEATURED_GAMES && place < json_array_size(menu->games); place++) {
        if (place > 0 && json_at(json_array_get(menu->games, place), "legend.follows"))
            continue;
        places[count++] = place;
        if (hardest_tier(menu, place) != place)
            places[count++] = hardest_tier(menu, place);
    }
    return count;
}

int menu_kits(const Menu *menu, const char *ids[MAX_ENTRIES + 1])
{
    const json_t *rulebook = json_at(menu_game(menu), "legend.rulebook");
    const char *usual = json_text(rulebook, "start.kit");
    const char *id = NULL;
    json_t *kit = NULL;
    int count = 0;

    ids[count++] = usual;
    json_object_foreach (json_at(rulebook, "kits"), id, kit)
        if (strcmp(id, usual) != 0 && count <= MAX_ENTRIES &&
            (!json_at(kit, "unlocked_by") ||
             json_lists(json_at(menu_records(menu), "achievements"), json_text(kit, "unlocked_by"))))
            ids[count++] = id;
    return count;
}

const char *menu_kit(const Menu *menu)
{
    return menu->kit ? menu->kit : json_text(menu_game(menu), "legend.rulebook.start.kit");
}

bool menu_has_classes(const Menu *menu)
{
    const char *id = NULL;
    json_t *kit = NULL;
    int open = 0;

    json_object_foreach (json_at(menu_game(menu), "legend.rulebook.kits"), id, kit)
        open += !json_at(kit, "unlocked_by");
    return open > 1 && !json_at(menu_game(menu), "legend.teaches");
}

json_t *menu_ranked_runs(const Menu *menu)
{
    json_t *ranked = json_array();
    json_t *run = NULL;

    JSON_EACH (run, json_at(menu_records(menu), "runs")) {
        size_t place = json_array_size(ranked);
        while (place > 0 && json_amount(json_array_get(ranked, place - 1), "score") < json_amount(run, "score"))
            place--;
        json_array_insert(ranked, place, run);
        json_array_remove(ranked, MAX_RANKED);
    }
    return ranked;
}
