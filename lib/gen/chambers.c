#include "gen/chambers.h"

#include "gen/layout.h"
#include "gen/vault.h"
#include "model/formula.h"

enum { DRAWING_TRIES = 6, SITE_TRIES = 24, SITES_COMPARED = 3, MOST_GAPS = MAX_VAULT_SIDE };

typedef struct {
    const Rules *rules;
    const Layout *layout;
    Floor *floor;
    Chambers *chambers;
    Random *random;
} Builder;

/* The tiles of a shared wall that have plain ground on both sides, in order. */
typedef struct {
    int count;
    Point list[MOST_GAPS];
} Gaps;

static Rect inside_of(Rect rect)
{
    return (Rect){rect.x + 1, rect.y + 1, rect.w - 2, rect.h - 2};
}

static char glyph_at(const Chamber *chamber, Point at)
{
    return chamber->drawing
        .rows[cell_of(chamber->drawing.size, (Point){at.x - chamber->rect.x, at.y - chamber->rect.y})];
}

/* A vault opens only at its door, and any other chamber wherever bare ground meets its wall. */
static bool may_open(const Chamber *chamber, Point wall, Direction inward)
{
    const Point within = point_step(wall, inward, 1);

    if (!rect_contains(inside_of(chamber->rect), within))
        return false;
    if (chamber->drawing.role == ROLE_VAULT)
        return glyph_at(chamber, wall) == VAULT_DOOR;
    return glyph_at(chamber, within) == TILE_GROUND;
}

static Gaps gaps_between(const Chamber *a, const Chamber *b)
{
    const Rect one = a->rect;
    const Rect other = b->rect;
    const Point first = {max_int(one.x, other.x), max_int(one.y, other.y)};
    const Point last = {min_int(one.x + one.w, other.x + other.w) - 1, min_int(one.y + one.h, other.y + other.h) - 1};
    const Direction into_a = first.x == last.x ? (one.x < other.x ? WEST : EAST) : (one.y < other.y ? NORTH : SOUTH);
    Gaps gaps;

    gaps.count = 0;
    for (Point at = first; at.y <= last.y; at.y++)
        for (at.x = first.x; at.x <= last.x; at.x++)
            if (may_open(a, at, into_a) && may_open(b, at, direction_reverse(into_a)))
                gaps.list[gaps.count++] = at;
    return gaps;
}

static void open_gap(const Builder *builder, const Gaps *gaps)
{
    const int width = random_in(builder->random, builder->layout->openings);
    const int first = random_below(builder->random, max_int(1, gaps->count - width + 1));

    for (int i = first;
         i < min_int(gaps->count, first + width) && distance(gaps->list[first], gaps->list[i]) == i - first; i++)
        map_set(&builder->floor->map, gaps->list[i], TILE_GROUND);
}

static bool overlap(Rect a, Rect b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/* How many chambers it would share a wall with, or 0 if it does not fit. */
static int count_neighbours(const Builder *builder, Rect rect)
{
    const Size size = builder->floor->map.size;
    int count = 0;

    if (rect.x < 0 || rect.y < 0 || rect.x + rect.w > size.width || rect.y + rect.h > size.height)
        return 0;
    for (int i = 0; i < builder->chambers->count; i++) {
        if (overlap(inside_of(rect), builder->chambers->list[i].rect))
            return 0;
        count += overlap(rect, builder->chambers->list[i].rect);
    }
    return count;
}

static Rect random_rect_beside(Rect host, Size size, Random *random)
{
    const Direction side = (Direction)random_below(random, NO_DIRECTION);
    Rect rect = {0, 0, size.width, size.height};

    if (side == WEST || side == EAST) {
        rect.x = side == WEST ? host.x - rect.w + 1 : host.x + host.w - 1;
        rect.y = host.y - rect.h + 3 + random_below(random, max_int(1, host.h + rect.h - 5));
    } else {
        rect.y = side == NORTH ? host.y - rect.h + 1 : host.y + host.h - 1;
        rect.x = host.x - rect.w + 3 + random_below(random, max_int(1, host.w + rect.w - 5));
    }
    return rect;
}

/* The exit hangs on a room that is as far in as any, unless there is no space beside those. */
static const Chamber *draw_host(const Builder *builder, VaultRole role, int attempt)
{
    const Chamber *list = builder->chambers->list;
    const int count = builder->floor->room_count;
    const Chamber *host = &list[random_below(builder->random, count)];

    for (int left = role == ROLE_EXIT ? count * (SITE_TRIES - attempt) / SITE_TRIES + 2 : 0; left > 0; left--) {
        const Chamber *other = &list[random_below(builder->random, count)];

        host = other->depth > host->depth ? other : host;
    }
    return host;
}

/* Of the first few sites that fit, the one with most neighbours, which keeps the floor dense. Returns the host. */
static const Chamber *find_site(const Builder *builder, Chamber *chamber)
{
    const Chamber *best_host = NULL;
    Rect best = {0};
    int most = 0;

    for (int attempt = 0, found = 0; attempt < SITE_TRIES && found < SITES_COMPARED; attempt++) {
        const Chamber *host = draw_host(builder, chamber->drawing.role, attempt);

        chamber->rect = random_rect_beside(host->rect, chamber->drawing.size, builder->random);
        const int neighbours = count_neighbours(builder, chamber->rect);

        if (!neighbours || !gaps_between(host, chamber).count)
            continue;
        found++;
        if (neighbours > most) {
            most = neighbours;
            best = chamber->rect;
            best_host = host;
        }
    }
    chamber->rect = best;
    return best_host;
}

static void add_chamber(const Builder *builder, const Chamber *chamber)
{
    Floor *floor = builder->floor;
    const Rect rect = chamber->rect;

    for (Point at = {rect.x, rect.y}; at.y < rect.y + rect.h; at.y++)
        for (at.x = rect.x; at.x < rect.x + rect.w; at.x++) {
            const char glyph = glyph_at(chamber, at);

            if (glyph != TILE_WALL)
                map_set(&floor->map, at,
                        glyph == TILE_GROUND ? TILE_GROUND : vault_tile(builder->rules, &chamber->drawing, glyph));
        }
    if (chamber->drawing.role != ROLE_VAULT)
        floor->rooms[floor->room_count++] = inside_of(rect);
    else if (!floor->vault.w)
        floor->vault = rect;
    else
        floor->more_vaults[floor->more_vault_count++] = rect;
    floor->set_pieces[floor->set_piece_count++] = chamber->kind;
    builder->chambers->count++;
}

/* No drawing comes twice on a floor, while there are others. */
static int draw_kind(const Builder *builder, VaultRole role, const Refs *only)
{
    const int count = rules_count(builder->rules, CATALOG_VAULTS);
    int all[MAX_ENTRIES + 1] = {0};
    int fresh[MAX_ENTRIES + 1] = {0};

    if (only) {
        for (int i = 0; i < only->count; i++)
            all[only->list[i]] = fresh[only->list[i]] = 1;
    } else {
        for (int kind = 1; kind <= count; kind++)
            if (builder->rules->vaults[kind].role == role)
                all[kind] = fresh[kind] = spawn_weight(&builder->rules->vaults[kind].spawn, builder->floor->number);
    }
    for (int i = 0; i < builder->chambers->count; i++)
        fresh[builder->chambers->list[i].kind] = 0;
    const int kind = random_weighted(builder->random, fresh, count + 1);

    return kind > 0 ? kind : random_weighted(builder->random, all, count + 1);
}

static bool place_entrance(const Builder *builder, Chamber *chamber)
{
    const Size room = chamber->drawing.size;
    const Size spare = {builder->floor->map.size.width - room.width, builder->floor->map.size.height - room.height};

    if (spare.width < 0 || spare.height < 0)
        return false;
    const Point corner = random_point_in(builder->random, (Rect){0, 0, spare.width + 1, spare.height + 1});

    chamber->rect = (Rect){corner.x, corner.y, room.width, room.height};
    chamber->depth = 0;
    add_chamber(builder, chamber);
    return true;
}

static bool attach(const Builder *builder, Chamber *chamber)
{
    const Chamber *host = find_site(builder, chamber);

    if (!host)
        return false;
    const Gaps gaps = gaps_between(host, chamber);

    if (chamber->drawing.role != ROLE_VAULT)
        open_gap(builder, &gaps);
    chamber->depth = host->depth + 1;
    add_chamber(builder, chamber);
    return true;
}

/* `only` is NULL to draw by spawn. */
static bool place(const Builder *builder, VaultRole role, const Refs *only)
{
    Chamber *chamber = &builder->chambers->list[builder->chambers->count];

    for (int attempt = 0; attempt < DRAWING_TRIES; attempt++) {
        chamber->kind = draw_kind(builder, role, only);
        if (chamber->kind <= 0)
            return false;
        chamber->drawing = vault_turn(&builder->rules->vaults[chamber->kind], builder->random);
        if (role == ROLE_ENTRANCE ? place_entrance(builder, chamber) : attach(builder, chamber))
            return true;
    }
    return false;
}

static bool is_joined(const Builder *builder, const Gaps *gaps)
{
    for (int i = 0; i < gaps->count; i++)
        if (map_tile(&builder->floor->map, gaps->list[i]) != TILE_WALL)
            return true;
    return false;
}

/* They come before the exit, which must be no shorter a walk for them. */
static void open_loops(const Builder *builder)
{
    Chamber *list = builder->chambers->list;
    int left = random_in(builder->random, builder->layout->loops);

    for (int a = builder->chambers->count - 1; a > 0; a--)
        for (int b = a - 1; b >= 0 && left > 0; b--) {
            const Gaps gaps = gaps_between(&list[a], &list[b]);

            if (!gaps.count || is_joined(builder, &gaps))
                continue;
            open_gap(builder, &gaps);
            list[a].depth = min_int(list[a].depth, list[b].depth + 1);
            list[b].depth = min_int(list[b].depth, list[a].depth + 1);
            left--;
        }
}

bool chambers_dig(const Rules *rules, Floor *floor, Chambers *chambers, Random *random)
{
    const Layout *layout = &rules->layouts[floor->layout];
    const Builder builder = {rules, layout, floor, chambers, random};

    floor_clear(floor, layout->size);
    chambers->count = 0;
    if (!place(&builder, ROLE_ENTRANCE, NULL))
        return false;
    for (int left = random_in(random, layout->rooms) - 2; left > 0; left--)
        if (!place(&builder, ROLE_ROOM, NULL))
            return false;
    open_loops(&builder);
    if (!place(&builder, ROLE_EXIT, NULL) ||
        (layout->features.count && !place(&builder, ROLE_VAULT, &layout->features)))
        return false;
    for (int left = min_int(layout->more_vaults + 1, MAX_VAULTS - (layout->features.count > 0)); left > 0; left--)
        if (random_percent(random, layout->vault_chance))
            place(&builder, ROLE_VAULT, NULL);
    return true;
}
