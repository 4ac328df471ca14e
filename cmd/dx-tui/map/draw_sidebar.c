/* What is known, beside the map: monsters, dangers, things, items, the ways down, and then other ground. */
#include "dx-tui/map/window.h"
#include "text/build.h"
#include "text/describe.h"
#include "text/entries.h"
#include "text/monsters.h"
#include "text/stairs.h"

enum { INDENT = 2 };

void entry_start(Pen *pen, Cell cell)
{
    pen_put_cell(pen, cell);
    pen->at.x = pen->indent = INDENT;
}

void entry_end(Pen *pen)
{
    pen->indent = 0;
    pen_newline(pen);
}

static void write_entry(Pen *pen, Cell cell, const char *name, const char *note)
{
    entry_start(pen, cell);
    pen_write(pen, PLAIN, name);
    pen_item(pen, FAINT, note);
    entry_end(pen);
}

/* It is drawn only if all of it fits. */
static void draw_entry(Pen *pen, Cell cell, const char *name, const char *note)
{
    Pen trial = *pen;

    trial.canvas = NULL;
    write_entry(&trial, cell, name, note);
    if (trial.at.y <= pen->area.h)
        write_entry(pen, cell, name, note);
    else if (*note)
        draw_entry(pen, cell, name, "");
}

static Cell legend_cell(const Scene *scene, const char *catalog, const char *id, const Pen *pen)
{
    return entry_cell(scene->legend, catalog, id, legend_glyph(scene->legend, catalog, id), pen->canvas->painted);
}

static Cell tile_cell(const Scene *scene, Point point, const Pen *pen)
{
    const char *id = scene_ground(scene, point)->id;

    return entry_cell(scene->legend, "tiles", id ? id : "", scene_drawn_tile(scene, point), pen->canvas->painted);
}

/* A row for each kind, however many there are of it. */
static void draw_furniture(const Scene *scene, Pen *pen)
{
    json_t *counts = json_object();
    const json_t *thing = NULL;
    const char *kind = NULL;
    json_t *count = NULL;

    JSON_EACH (thing, json_at(scene->state, "enemies"))
        if (monster_is_furniture(thing))
            json_object_set_new(
                counts, json_text(thing, "kind"),
                json_integer(1 + json_integer_value(json_object_get(counts, json_text(thing, "kind")))));
    json_object_foreach (counts, kind, count)
        draw_entry(pen, legend_cell(scene, "enemies", kind, pen),
                   phrase_with(json_integer_value(count) > 1 ? _("{name} x{count}") : "{name}", "name",
                               legend_name(scene->legend, "enemies", kind).text, "count",
                               numeral(json_integer_value(count)).text, NULL)
                       .text,
                   "");
    json_decref(counts);
}

static void draw_distant_allies(const Scene *scene, Pen *pen)
{
    const json_t *ally = NULL;

    JSON_EACH (ally, json_at(scene->state, "distant_enemies"))
        if (monster_role(ally) == MONSTER_ALLY)
            draw_entry(pen, monster_cell(scene, ally, pen->canvas->painted),
                       phrase(scene->legend, "{kind} {hp}/{max_hp}", ally).text,
                       phrase_with(_("out of sight, {where}"), "where",
                                   abbreviate_offset(scene_player(scene), json_point(ally)).text, NULL)
                           .text);
}

static void draw_last_seen(const Scene *scene, Pen *pen)
{
    const json_t *enemy = NULL;

    JSON_EACH (enemy, scene->last_seen)
        draw_entry(
            pen, (Cell){.character = legend_glyph(scene->legend, "enemies", json_text(enemy, "kind")), .style = FAINT},
            phrase(scene->legend, "{kind}", enemy).text,
            phrase_with(_("last seen {where}"), "where", abbreviate_offset(scene_player(scene), json_point(enemy)).text,
                        NULL)
                .text);
}

static void draw_staircases(const Scene *scene, Pen *pen)
{
    Point staircases[MOST_STAIRCASES];
    const int count = list_staircases(scene, staircases);
    const int rows_each = (pen->area.h - pen->at.y) / max_int(1, count);

    for (int i = 0; i < count; i++) {
        const Phrase below = describe_below(scene, staircases[i]);
        const Phrase place = count > 1 ? abbreviate_offset(scene_player(scene), staircases[i]) : printable("");
        const int rows = 2 + text_width(below.text) / max_int(1, pen->area.w - 2 * INDENT);
        const bool has_room = below.text[0] && rows < rows_each && !scene_is_fight(scene);
        const Phrase note =
            place.text[0] ? phrase_with(_("{name}: {description}"), "name", place.text, "description", below.text, NULL)
                          : below;

        draw_entry(pen, tile_cell(scene, staircases[i], pen), scene_tile_name(scene, staircases[i]).text,
                   has_room ? note.text : place.text);
    }
}

/* A trap's name says enough. */
static Phrase name_feature(const Scene *scene, Point point)
{
    const bool is_perilous = scene_ground(scene, point)->perilous && scene_ground_harms(scene, point);

    return phrase_with(is_perilous ? _("{name} (perilous)") : "{name}", "name", scene_tile_name(scene, point).text,
                       NULL);
}

/* An item hides its tile, which matters if a step there settles something. */
static Phrase describe_stand(const Scene *scene, const json_t *item)
{
    const Phrase stand = phrase_with(_("({name})"), "name", scene_tile_name(scene, json_point(item)).text, NULL);
    const Phrase words = entry_text(legend_entry(scene->legend, "items", json_text(item, "kind")), "description");

    if (!scene_ground(scene, json_point(item))->deliberate)
        return printable("");
    return join_sentences(stand.text, scene_is_fight(scene) ? "" : words.text);
}

/* Colour alone would tell two kinds of trap apart. */
static bool shares_its_glyph(const Scene *scene, const Point *features, int count, Point point)
{
    for (int i = 0; i < count; i++)
        if (!point_equal(features[i], point) && scene_drawn_tile(scene, features[i]) == scene_drawn_tile(scene, point))
            return true;
    return false;
}

/* The nearest of each kind in sight. Returns how many. */
static int list_features(const Scene *scene, Point features[TILE_COUNT])
{
    const Size size = scene_size(scene);
    const Point player = scene_player(scene);
    int places[TILE_COUNT] = {0}; /* from 1 */
    int count = 0;

    for (int cell = 0; cell < (int)size_cells(size); cell++) {
        const Point point = point_of(size, cell);

        if (!scene_is_lit(scene, point))
            continue;
        const unsigned char tile = (unsigned char)scene_tile(scene, point);

        if (tile == TILE_WALL || tile == TILE_GROUND || tile == TILE_UNSEEN || tile == TILE_STAIRS ||
            scene->grounds.of[tile].side_stairs)
            continue;
        if (!places[tile]) {
            features[count] = point;
            places[tile] = ++count;
        } else if (distance(point, player) < distance(features[places[tile] - 1], player)) {
            features[places[tile] - 1] = point;
        }
    }
    return count;
}

/* In the order in which they get rows. */
typedef enum { GROUND_HARMFUL, GROUND_UNUSUAL, GROUND_ORDINARY } GroundRank;

typedef struct {
    int count;
    Point nearest[TILE_COUNT];
} Features;

/* Doors, grass and whatever does nothing to one who steps on it are ordinary. */
static GroundRank rank_ground(const Scene *scene, Point point)
{
    const Ground *ground = scene_ground(scene, point);
    const char tile = scene_tile(scene, point);

    if (scene_ground_harms(scene, point))
        return GROUND_HARMFUL;
    if (ground->deliberate || ground->locked || ground->rough || tile == TILE_SHOP || tile == TILE_LIBRARY)
        return GROUND_UNUSUAL;
    const json_t *figures = scene_tile_figures(scene, point);

    return json_at(figures, "on.step") || json_at(figures, "on.bump") ? GROUND_UNUSUAL : GROUND_ORDINARY;
}

static void draw_features(const Scene *scene, const Features *features, GroundRank rank, Pen *pen)
{
    for (int i = 0; i < features->count && pen->at.y < pen->area.h; i++) {
        const Point at = features->nearest[i];

        if (rank_ground(scene, at) == rank)
            draw_entry(pen, tile_cell(scene, at, pen), name_feature(scene, at).text,
                       shares_its_glyph(scene, features->nearest, features->count, at)
                           ? abbreviate_offset(scene_player(scene), at).text
                           : "");
    }
}

static void draw_loot(const Scene *scene, Pen *pen)
{
    const json_t *item = NULL;

    JSON_EACH (item, json_at(scene->state, "items"))
        if (pen->at.y < pen->area.h && scene_is_lit(scene, json_point(item)))
            draw_entry(pen, legend_cell(scene, "items", json_text(item, "kind"), pen), describe_item(scene, item).text,
                       describe_stand(scene, item).text);
}

static void draw_hazards(const Scene *scene, Pen *pen)
{
    const json_t *hazards = json_at(scene->state, "hazards");
    const char *id = NULL;
    json_t *entry = NULL;

    json_object_foreach (json_at(scene->legend, "hazards"), id, entry)
        if (json_find(hazards, "kind", id))
            draw_entry(pen, legend_cell(scene, "hazards", id, pen), entry_text(entry, "name").text, "");
}

void draw_sidebar(const Scene *scene, Pen *pen)
{
    Features features;

    pen_item(pen, PLAIN, scene_phrase(scene, _("Enemies left {enemy_count}")).text);
    if (scene_is_safe(scene, scene_player(scene)))
        pen_item(pen, GREEN | BOLD, _("Safe"));
    pen_item(pen, FAINT, describe_facing(scene).text);
    pen_newline(pen);
    draw_monster_list(scene, pen);
    draw_distant_allies(scene, pen);
    draw_last_seen(scene, pen);
    features.count = pen->at.y < pen->area.h ? list_features(scene, features.nearest) : 0;
    draw_hazards(scene, pen);
    draw_features(scene, &features, GROUND_HARMFUL, pen);
    draw_furniture(scene, pen);
    draw_loot(scene, pen);
    draw_staircases(scene, pen);
    draw_features(scene, &features, GROUND_UNUSUAL, pen);
    draw_features(scene, &features, GROUND_ORDINARY, pen);
}

/* Returns how many it had no room for. The last row is kept to say so. */
static int draw_build_part(const Scene *scene, BuildPart part, Pen *pen)
{
    Lines names = {0};
    int left_out = 0;

    list_build(scene, part, &names);
    if (names.count && pen->at.y + 2 < pen->area.h) {
        pen->at.y += pen->at.y > 0;
        pen_write(pen, FAINT | BOLD, build_part_name(part));
        pen_newline(pen);
    } else if (names.count) {
        pen->area.h = min_int(pen->area.h, pen->at.y);
    }
    for (int i = 0; i < names.count; i++) {
        const int row = pen->at.y;

        draw_entry(pen, (Cell){.character = names.list[i].key, .style = names.list[i].style}, names.list[i].text, "");
        left_out += pen->at.y == row;
    }
    lines_free(&names);
    return left_out;
}

void draw_build(const Scene *scene, Pen *pen)
{
    const int height = pen->area.h--;
    int left_out = 0;

    for (BuildPart part = 0; part < BUILD_PART_COUNT; part++)
        left_out += draw_build_part(scene, part, pen);
    pen->area.h = height;
    if (left_out)
        pen_write(pen, FAINT, phrase_with(_("and {count} more"), "count", numeral(left_out).text, NULL).text);
}
