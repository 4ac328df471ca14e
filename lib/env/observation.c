/* It is written from a view, and asks the game only about monsters that are in that. */
#include "env/observation.h"

#include "env/mask.h"
#include "play/ai/moves.h"
#include "play/view/observe.h"

#include <stddef.h>
#include <string.h>

#define AS_INT32(name, value) *cell++ = (int32_t)between(INT32_MIN, INT32_MAX, value);
#define AS_INT16(name, value) *cell++ = (int16_t)between(INT16_MIN, INT16_MAX, value);

enum { FULL_HEALTH = 100 };
_Static_assert(MAX_ENTRIES <= UINT8_MAX, "a layer holds a kind in a byte");

/* The layers of the map, round the player. */
typedef struct {
    uint8_t *cells;
    Rect rect;
} Window;

static uint8_t *layer_of(const Window *window, Layer layer)
{
    return window->cells + (int)layer * window->rect.w * window->rect.h;
}

static void paint(const Window *window, Layer layer, Point at, int value)
{
    const Rect rect = window->rect;

    if (rect_contains(rect, at))
        layer_of(window, layer)[(at.y - rect.y) * rect.w + at.x - rect.x] = (uint8_t)value;
}

/* Strips of eight cells, for a row is too short to be worth a call. The last strip may overlap the one before. */
static void copy_cells(uint8_t *to, int to_width, const char *from, int from_width, Size size, uint64_t bits)
{
    enum { STRIP = sizeof(uint64_t) };

    for (int y = 0; y < size.height && size.width < STRIP; y++)
        for (int x = 0; x < size.width; x++)
            to[y * to_width + x] = (uint8_t)((uint8_t)from[y * from_width + x] & bits);
    for (int x = 0; x < size.width && size.width >= STRIP; x += STRIP) {
        uint8_t *target = to + min_int(x, size.width - STRIP);
        const char *source = from + min_int(x, size.width - STRIP);

        for (ptrdiff_t y = 0; y < size.height; y++) {
            uint64_t strip = 0;

            memcpy(&strip, source + y * from_width, STRIP);
            strip &= bits;
            memcpy(target + y * to_width, &strip, STRIP);
        }
    }
}

static void paint_ground(const Window *window, const View *view)
{
    _Static_assert((IN_SIGHT & 1) == 1 && (OUT_OF_SIGHT & 1) == 0, "a mark's last bit tells which it is");
    const uint64_t last_bits = UINT64_MAX / UINT8_MAX;
    const Rect rect = window->rect;
    const Size map = view->map->size;
    const Point first = {max_int(0, rect.x), max_int(0, rect.y)};
    const Size part = {min_int(map.width, rect.x + rect.w) - first.x, min_int(map.height, rect.y + rect.h) - first.y};
    const int from = cell_of(map, first);
    const int to = (first.y - rect.y) * rect.w + first.x - rect.x;

    memset(layer_of(window, LAYER_TILE), TILE_UNSEEN, size_cells((Size){rect.w, rect.h}));
    copy_cells(layer_of(window, LAYER_TILE) + to, rect.w, view->map->tiles + from, map.width, part, UINT64_MAX);
    copy_cells(layer_of(window, LAYER_VISIBLE) + to, rect.w, view->visible + from, map.width, part, last_bits);
}

static void paint_things(const Window *window, const View *view)
{
    for (const Sighting *monster = view->enemies; monster < view->enemies + view->enemy_count; monster++) {
        paint(window, LAYER_MONSTER, monster->at, monster->kind);
        paint(window, LAYER_HEALTH, monster->at,
              (int)between(1, FULL_HEALTH, amount_scale(monster->hp, FULL_HEALTH, monster->max_hp)));
        paint(window, LAYER_SIDE, monster->at, (int)monster->stance + 1);
    }
    /* Backward, so that the first of a heap is the one that shows. */
    for (int i = view->item_count; i-- > 0;)
        paint(window, LAYER_ITEM, view->items[i].at, view->items[i].kind);
    for (int i = 0; i < view->hazard_count; i++)
        paint(window, LAYER_HAZARD, view->hazards[i].at, view->hazards[i].kind);
    for (int i = 0; i < view->threat_count; i++)
        paint(window, LAYER_THREAT, view->threats[i].at, 1);
}

/* Nearest first, and then by id. Returns the count. */
static int list_nearest(const View *view, const Sighting *nearest[LISTED_MONSTERS + 1])
{
    const Point from = view->player.actor.at;
    int count = 0;

    for (const Sighting *monster = view->enemies; monster < view->enemies + view->enemy_count; monster++) {
        int place = count;

        for (; place > 0 && distance(from, nearest[place - 1]->at) > distance(from, monster->at); place--)
            nearest[place] = nearest[place - 1];
        nearest[place] = monster;
        count = min_int(LISTED_MONSTERS, count + 1);
    }
    return count;
}

static void write_monsters(const Game *game, const View *view, int32_t *cell)
{
    const Sighting *nearest[LISTED_MONSTERS + 1];

    for (int i = 0, count = list_nearest(view, nearest); i < count; i++) {
        const Sighting *monster = nearest[i];
        const Actor *actor = floor_find_enemy(&game->floor, monster->id);

        MONSTER_COLUMNS(AS_INT32)
    }
}

static void write_player(const View *view, int32_t *cell)
{
    const Player *player = &view->player;

    PLAYER_COLUMNS(AS_INT32)
}

static void write_offers(const View *view, int32_t *cell)
{
    for (const Offer *offer = view->offers; offer < view->offers + view->offer_count; offer++) {
        OFFER_COLUMNS(AS_INT32)
    }
}

static void write_counters(const View *view, int32_t *counters)
{
    for (int kind = 1; kind <= rules_count(view->rules, CATALOG_COUNTERS); kind++)
        counters[kind] = view->rules->counters[kind].hidden ? 0 : view->player.actor.counters[kind];
}

static void write_effects(const Actor *actor, int16_t *cell)
{
    for (const Effect *effect = actor->effects; effect < actor->effects + actor->effect_count; effect++) {
        EFFECT_COLUMNS(AS_INT16)
    }
}

static void write_pack(const Pack *pack, int16_t *cell)
{
    for (const Stack *stack = pack->stacks; stack < pack->stacks + pack->stack_count; stack++) {
        PACK_COLUMNS(AS_INT16)
    }
}

static void write_skills(const Space *space, const Player *player, void *record)
{
    int16_t *slots = field_in(space, record, FIELD_SKILLS);
    uint8_t *levels = field_in(space, record, FIELD_LEVELS);

    for (const Skill *skill = player->skills; skill < player->skills + player->skill_count; skill++) {
        levels[skill->kind] = (uint8_t)skill->level;
        if (!skill->slot)
            continue;
        int16_t *cell = slots + (skill->slot - 1) * space->fields[FIELD_SKILLS].shape[1];

        SKILL_COLUMNS(AS_INT16)
    }
}

void observation_write_figures(const Space *space, const Game *game, View *view, void *record)
{
    memset(field_in(space, record, FIELD_PLAYER), 0, space->record_size - space->fields[FIELD_PLAYER].offset);
    game_view(game, VIEW_PLAIN, view);
    write_player(view, field_in(space, record, FIELD_PLAYER));
    write_monsters(game, view, field_in(space, record, FIELD_MONSTERS));
    write_offers(view, field_in(space, record, FIELD_OFFERS));
    write_counters(view, field_in(space, record, FIELD_COUNTERS));
    write_effects(&view->player.actor, field_in(space, record, FIELD_EFFECTS));
    write_pack(&view->player.pack, field_in(space, record, FIELD_PACK));
    write_skills(space, &view->player, record);
}

void observation_write_mask(const Space *space, const Game *game, const View *view, void *record)
{
    mask_write(space, game, view, field_in(space, record, FIELD_MASK));
}

void observation_write_map(const Space *space, const View *view, void *record)
{
    const Point corner = window_corner(space, view->player.actor.at);
    const Window window = {field_in(space, record, FIELD_MAP), {corner.x, corner.y, space->window, space->window}};

    paint_ground(&window, view);
    paint_things(&window, view);
}

void observation_write(const Space *space, const Game *game, View *view, void *record)
{
    observation_write_figures(space, game, view, record);
    observation_write_mask(space, game, view, record);
    observation_write_map(space, view, record);
}
