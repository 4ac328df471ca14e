#include "dx-tui/map/light.h"

#include "dx-tui/canvas/color.h"
#include "text/palettes.h"

/* Light falls off in a few bands, so that a step changes few cells and the terminal is sent little. */
static const int BAND_PERCENTS[] = {100, 84, 68, 54};

enum { UNLIMITED_RADIUS = 14 };

/* Percentages. */
enum {
    GLOW_ON_PAPER = 45,
    GLOW_ON_INK = 70,
    REMEMBERED_WALL = 45, /* of the palette's memory, as paper */
    REMEMBERED_GROUND = 20,
    REMEMBERED_INK = 60, /* of any other tile's own colours */
    REMEMBERED_PAPER = 30,
    REMEMBERED_LIGHT = 50,
};

/* For rules that have no palette for the floor, or leave some of it out. */
static const Palette STONE = {.wall = {.foreground = RGB(0x3a3a3a), .background = RGB(0x8a8a8a)},
                              .ground = {.foreground = RGB(0xbcbcbc), .background = RGB(0x303030)},
                              .light = RGB(0xffffff),
                              .memory = RGB(0x4e5480)};

enum { STRONG_GLOW = 180, BRIGHTEST_GREY = 0x4a };
static const Color AMBER = RGB(0x875f00);
static const Color SAFE_GREEN = RGB(0x5fd75f);

static Color color_at(const json_t *json, const char *path, Color otherwise)
{
    const Color color = color_parse(json_text(json, path));

    return color ? color : otherwise;
}

static Paint read_paint(const json_t *paint, Paint otherwise)
{
    return (Paint){color_at(paint, "foreground", otherwise.foreground),
                   color_at(paint, "background", otherwise.background), color_at(paint, "glow", otherwise.glow),
                   json_at(paint, "glow_radius") ? (int)between(0, MOST_GLOW_RADIUS, json_amount(paint, "glow_radius"))
                                                 : DEFAULT_GLOW_RADIUS};
}

Paint paint_of(const json_t *legend, const char *catalog, const char *id)
{
    return read_paint(json_at(legend_figures(legend, catalog, id), "paint"), (Paint){0});
}

Cell entry_cell(const json_t *legend, const char *catalog, const char *id, char glyph, bool painted)
{
    const Paint paint = painted ? paint_of(legend, catalog, id) : (Paint){0};

    return (Cell){.character = glyph,
                  .style = entry_style(legend_entry(legend, catalog, id)) | BOLD,
                  .ink = paint.foreground,
                  .paper = paint.background};
}

static Palette read_palette(const Scene *scene)
{
    const json_t *json = legend_figures(scene->legend, "palettes", scene_palette(scene));

    return (Palette){.wall = read_paint(json_at(json, "wall"), STONE.wall),
                     .ground = read_paint(json_at(json, "ground"), STONE.ground),
                     .light = color_at(json, "light", STONE.light),
                     .memory = color_at(json, "memory", STONE.memory)};
}

/* The palette fills in what the tile's own entry leaves out. A tile that names a colour keeps it. */
static Paint read_tile(const Lighting *lighting, char tile)
{
    const Scene *scene = lighting->scene;
    const char *id = scene->grounds.of[(unsigned char)tile].id ? scene->grounds.of[(unsigned char)tile].id : "";
    const char glyph = grounds_glyph(&scene->grounds, tile);
    Paint usual = glyph == TILE_WALL ? lighting->palette.wall : lighting->palette.ground;

    if (entry_style(legend_entry(scene->legend, "tiles", id)) != PLAIN || (glyph != TILE_WALL && glyph != TILE_GROUND))
        usual.foreground = NO_COLOR;
    return read_paint(json_at(legend_figures(scene->legend, "tiles", id), "paint"), usual);
}

static void read_tiles_in_use(Lighting *lighting)
{
    const Size size = scene_size(lighting->scene);
    bool is_read[TILE_COUNT] = {[TILE_UNSEEN] = true};

    for (Point at = {0, 0}; at.y < size.height; at.y++)
        for (at.x = 0; at.x < size.width; at.x++) {
            const unsigned char tile = (unsigned char)scene_tile(lighting->scene, at);

            if (!is_read[tile])
                lighting->tiles[tile] = read_tile(lighting, (char)tile);
            is_read[tile] = true;
        }
}

static Color *glow_at(const Lighting *lighting, Point point)
{
    const Rect shown = lighting->shown;

    return rect_contains(shown, point) ? &lighting->glow[(point.y - shown.y) * shown.w + point.x - shown.x] : NULL;
}

/* The brightest source wins, or the shore of a lake of lava would be white. */
static void cast_glow(Lighting *lighting, Point source, Paint paint)
{
    const int radius = paint.glow_radius;

    if (!paint.glow || !scene_is_lit(lighting->scene, source))
        return;
    for (int dy = -radius; dy <= radius; dy++)
        for (int dx = -radius; dx <= radius; dx++) {
            Color *glow = glow_at(lighting, (Point){source.x + dx, source.y + dy});
            const int far = max_int(abs(dx), abs(dy)) + (min_int(abs(dx), abs(dy)) + 1) / 2;
            const Color cast = color_scale(paint.glow, 100 * (radius + 1 - max_int(1, far)) / max_int(1, radius));

            if (glow && far <= radius && color_luma(cast) > color_luma(*glow))
                *glow = cast;
        }
}

static void cast_glows(Lighting *lighting)
{
    static const char *const GLOWING[] = {"items", "hazards", "enemies"};
    const Scene *scene = lighting->scene;
    const Rect shown = lighting->shown;
    const json_t *thing = NULL;

    for (int y = shown.y - MOST_GLOW_RADIUS; y < shown.y + shown.h + MOST_GLOW_RADIUS; y++)
        for (int x = shown.x - MOST_GLOW_RADIUS; x < shown.x + shown.w + MOST_GLOW_RADIUS; x++)
            cast_glow(lighting, (Point){x, y}, lighting->tiles[(unsigned char)scene_tile(scene, (Point){x, y})]);
    for (int i = 0; i < COUNT_OF(GLOWING); i++)
        JSON_EACH (thing, json_at(scene->state, GLOWING[i]))
            cast_glow(lighting, json_point(thing), paint_of(scene->legend, GLOWING[i], json_text(thing, "kind")));
}

void lighting_start(Lighting *lighting, const Scene *scene, Rect shown, bool direct)
{
    const int sight = json_int(scene->state, "player.sight");

    *lighting = (Lighting){.scene = scene,
                           .palette = read_palette(scene),
                           .player = scene_player(scene),
                           .radius = sight > 0 ? min_int(sight, UNLIMITED_RADIUS) : UNLIMITED_RADIUS,
                           .direct = direct,
                           .shown = shown,
                           .glow = allocate((size_t)max_int(1, shown.w * shown.h) * sizeof(Color))};
    read_tiles_in_use(lighting);
    cast_glows(lighting);
}

void lighting_free(Lighting *lighting)
{
    free(lighting->glow);
}

static int light_percent(const Lighting *lighting, Point point)
{
    const int64_t dx = point.x - lighting->player.x;
    const int64_t dy = point.y - lighting->player.y;
    const int bands = COUNT_OF(BAND_PERCENTS);
    int band = scene_is_lit(lighting->scene, point) ? 0 : bands - 1;

    while (band + 1 < bands) {
        const int64_t edge = (int64_t)(band + 1) * lighting->radius + bands / 2;
        if ((dx * dx + dy * dy) * bands * bands <= edge * edge)
            break;
        band++;
    }
    return BAND_PERCENTS[band];
}

/* A glow takes the place of some of the player's light, or a bright wall would only turn pale in it. */
static Color under_light(const Lighting *lighting, Point point, Color color, int percent, int glow_percent)
{
    const Color glow = *glow_at(lighting, point);
    const Color lit = color_scale(color_under(color, lighting->palette.light), percent);

    return color_add(color_mix(lit, color_under(lit, glow), min_int(100, color_luma(glow) / 3)),
                     color_scale(glow, glow_percent));
}

/*
 * The only dark red among 256 colours is that of a marked tile, and the only dark yellow that of oil. So there
 * firelight turns the ground amber where it is strong, and further off only brightens it.
 */
static Color without_false_marks(Color paper, Color glow)
{
    const Channels of = color_channels(glow);

    if (of.red <= of.green || of.red <= of.blue)
        return paper;
    return of.red >= STRONG_GLOW ? AMBER : RGB(min_int(BRIGHTEST_GREY, color_luma(paper)) * 0x010101);
}

/* Such as grass or a puddle: it covers much of a floor, and nobody plans a way by it. */
static bool is_mere_cover(const Lighting *lighting, const Ground *ground, char glyph, Paint paint)
{
    return paint.background != lighting->palette.ground.background && !paint.glow && !ground->blocks &&
           !ground->perilous && !ground->trap && !ground->deliberate && !ground->side_stairs && glyph != TILE_STAIRS &&
           glyph != TILE_SHOP && glyph != TILE_LIBRARY;
}

/* With 256 colours, walls and such cover are remembered as ground is, which keeps a scroll of the map within 4 KB. */
static void paint_remembered(const Lighting *lighting, Point point, char glyph, Paint paint, Cell *cell)
{
    const Color memory = lighting->palette.memory;
    const bool is_plain =
        glyph == TILE_WALL || glyph == TILE_GROUND ||
        (!lighting->direct && is_mere_cover(lighting, scene_ground(lighting->scene, point), glyph, paint));

    cell->ink = is_plain ? memory : NO_COLOR;
    cell->paper = color_scale(memory, glyph == TILE_WALL && lighting->direct ? REMEMBERED_WALL : REMEMBERED_GROUND);
    if (!is_plain && paint.foreground)
        cell->ink = color_mix(memory, paint.foreground, paint.glow ? 100 : REMEMBERED_INK);
    if (!is_plain && paint.background != lighting->palette.ground.background)
        cell->paper = color_scale(paint.background, paint.glow ? REMEMBERED_LIGHT : REMEMBERED_PAPER);
}

void paint_tile(const Lighting *lighting, Point point, Cell *cell)
{
    const Scene *scene = lighting->scene;
    const char tile = scene_tile(scene, point);
    const char glyph = grounds_glyph(&scene->grounds, tile);
    const bool is_plain = glyph == TILE_WALL || glyph == TILE_GROUND;
    const Paint paint = lighting->tiles[(unsigned char)tile];
    const int percent = light_percent(lighting, point);
    const int gently = (percent + 100) / 2;

    if (!scene_is_in_view(scene, point)) {
        paint_remembered(lighting, point, glyph, paint, cell);
        return;
    }
    cell->ink = glyph == TILE_GROUND && scene_is_safe(scene, point) ? SAFE_GREEN : paint.foreground;
    cell->paper = paint.background;
    /* Its own paper sets it apart, and each change of weight costs the terminal as much as one of colour. */
    if (paint.background != lighting->palette.ground.background)
        cell->style &= ~(Style)BOLD;
    /* What shines is as bright from afar. */
    if (paint.glow && paint.background != lighting->palette.ground.background)
        return;
    cell->paper = under_light(lighting, point, cell->paper, glyph == TILE_GROUND ? percent : gently, GLOW_ON_PAPER);
    if (!lighting->direct && glyph != TILE_WALL && paint.background == lighting->palette.ground.background)
        cell->paper = without_false_marks(cell->paper, *glow_at(lighting, point));
    if (cell->ink && is_plain && (lighting->direct || glyph == TILE_GROUND))
        cell->ink = under_light(lighting, point, cell->ink, glyph == TILE_GROUND ? percent : gently,
                                glyph == TILE_GROUND ? GLOW_ON_INK : GLOW_ON_PAPER);
}

void paint_thing(const Lighting *lighting, Point point, Paint paint, Cell *cell)
{
    const bool lit = scene_is_in_view(lighting->scene, point);

    cell->ink = paint.foreground;
    if (paint.background)
        cell->paper = lit ? paint.background : color_scale(paint.background, REMEMBERED_PAPER);
}
