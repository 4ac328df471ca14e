#include "text/scene.h"

#include "text/last_seen.h"
#include "text/monsters.h"

Scene scene_advance(Scene *scene, json_t *state)
{
    const Scene before = *scene;
    json_t *legend = json_at(state, "legend") ? json_at(state, "legend") : before.legend;

    *scene = (Scene){.state = state, .legend = legend ? json_incref(legend) : json_object()};
    scene->index = index_build(state);
    scene->has_no_fog = json_at(state, "distant_enemies") && json_at(scene->legend, "rulebook.floors.reveal_enemies") &&
                        json_at(scene->legend, "rulebook.floors.reveal_map");
    if (legend && legend == before.legend)
        scene->grounds = before.grounds;
    else
        grounds_read(&scene->grounds, scene->legend);
    scene->last_seen = last_seen_follow(&before, scene);
    return before;
}

void scene_set(Scene *scene, json_t *state)
{
    Scene before = scene_advance(scene, state);

    scene_free(&before);
}

void scene_free(Scene *scene)
{
    index_free(&scene->index);
    json_decref(scene->state);
    json_decref(scene->legend);
    json_decref(scene->last_seen);
    *scene = (Scene){0};
}

Point scene_player(const Scene *scene)
{
    return scene->index.player;
}

Size scene_size(const Scene *scene)
{
    return scene->index.size;
}

static char layer_at(const Scene *scene, const Bytes *rows, Point point)
{
    const bool is_there = point.y >= 0 && point.y < scene->index.size.height && (size_t)point.x < rows[point.y].length;
    const int character = is_there ? rows[point.y].bytes[point.x] : ' ';

    return (char)(character >= ' ' && character <= '~' ? character : '?');
}

char scene_tile(const Scene *scene, Point point)
{
    return layer_at(scene, scene->index.tiles, point);
}

static bool is_wall_face(const Scene *scene, Point point)
{
    for (int y = point.y - 1; y <= point.y + 1; y++)
        for (int x = point.x - 1; x <= point.x + 1; x++) {
            const char tile = grounds_glyph(&scene->grounds, scene_tile(scene, (Point){x, y}));
            if (tile != TILE_WALL && tile != TILE_UNSEEN)
                return true;
        }
    return false;
}

char scene_drawn_tile(const Scene *scene, Point point)
{
    const char tile = grounds_glyph(&scene->grounds, scene_tile(scene, point));

    return (char)(tile == TILE_WALL && !is_wall_face(scene, point) ? TILE_UNSEEN : tile);
}

const Ground *scene_ground(const Scene *scene, Point point)
{
    return &scene->grounds.of[(unsigned char)scene_tile(scene, point)];
}

const json_t *scene_tile_entry(const Scene *scene, Point point)
{
    const char *id = scene_ground(scene, point)->id;

    return id ? legend_entry(scene->legend, "tiles", id) : NULL;
}

const json_t *scene_tile_figures(const Scene *scene, Point point)
{
    const char *id = scene_ground(scene, point)->id;

    return id ? legend_figures(scene->legend, "tiles", id) : NULL;
}

Phrase scene_tile_name(const Scene *scene, Point point)
{
    return entry_text(scene_tile_entry(scene, point), "name");
}

bool scene_ground_harms(const Scene *scene, Point point)
{
    const Ground *ground = scene_ground(scene, point);

    if (!ground->trap && !ground->perilous)
        return false;
    return ground->tall || !player_has_flag(scene, FLAG_FLOATS);
}

bool scene_is_lit(const Scene *scene, Point point)
{
    return layer_at(scene, scene->index.visible, point) == '1';
}

bool scene_is_in_view(const Scene *scene, Point point)
{
    return scene->has_no_fog || scene_is_lit(scene, point);
}

const json_t *scene_distant_enemy_at(const Scene *scene, Point point)
{
    const json_t *enemy = NULL;

    JSON_EACH (enemy, json_at(scene->state, "distant_enemies"))
        if (point_equal(json_point(enemy), point))
            return enemy;
    return NULL;
}

bool scene_is_safe(const Scene *scene, Point point)
{
    return rect_contains(scene->index.start_room, point);
}

bool scene_find_tile(const Scene *scene, char tile, Point *found)
{
    const Size size = scene_size(scene);
    const Point player = scene_player(scene);
    bool any = false;

    for (int cell = 0; cell < (int)size_cells(size); cell++) {
        const Point point = point_of(size, cell);
        if (scene_tile(scene, point) == tile && (!any || distance(point, player) < distance(*found, player))) {
            *found = point;
            any = true;
        }
    }
    return any;
}

const json_t *scene_thing_at(const Scene *scene, Layer layer, Point point)
{
    return index_thing_at(&scene->index, layer, point);
}

const json_t *scene_enemy(const Scene *scene, Amount id)
{
    return index_enemy(&scene->index, id);
}

const json_t *scene_nearest_enemy(const Scene *scene)
{
    const Point player = scene_player(scene);
    const json_t *enemy = NULL;
    const json_t *nearest = NULL;

    JSON_EACH (enemy, json_at(scene->state, "enemies"))
        if (monster_is_threat(enemy) &&
            (!nearest || distance(json_point(enemy), player) < distance(json_point(nearest), player)))
            nearest = enemy;
    return nearest;
}

const json_t *scene_treasure_on_stand(const Scene *scene)
{
    const json_t *item = NULL;

    JSON_EACH (item, json_at(scene->state, "items"))
        if (scene_ground(scene, json_point(item))->deliberate)
            return item;
    return NULL;
}

const json_t *json_find(const json_t *list, const char *key, const char *text)
{
    const json_t *entry = NULL;

    JSON_EACH (entry, list)
        if (json_text_is(entry, key, text))
            return entry;
    return NULL;
}

bool bearer_has_flag(const json_t *bearer, Flag flag)
{
    return json_lists(json_at(bearer, "flags"), FLAG_NAMES[flag]);
}

bool player_has_flag(const Scene *scene, Flag flag)
{
    return bearer_has_flag(json_at(scene->state, "player"), flag);
}

const json_t *scene_worn(const Scene *scene, const char *slot)
{
    const json_t *stack = NULL;

    JSON_EACH (stack, json_at(scene->state, "player.pack"))
        if (json_is_true(json_at(stack, "worn")) &&
            json_text_is(legend_figures(scene->legend, "items", json_text(stack, "kind")), "slot", slot))
            return stack;
    return NULL;
}

bool command_has_verb(const char *command, const char *verb)
{
    return strcspn(command, " ") == strlen(verb) && strncmp(command, verb, strlen(verb)) == 0;
}

bool scene_lists(const Scene *scene, const char *list, const char *text)
{
    return json_lists(json_at(scene->state, list), text);
}

const json_t *scene_event(const Scene *scene, const char *type)
{
    return json_find(json_at(scene->state, "events"), "type", type);
}

bool scene_is_fight(const Scene *scene)
{
    return scene_nearest_enemy(scene) && !scene_is_safe(scene, scene_player(scene));
}

bool scene_is_last_floor(const Scene *scene)
{
    const size_t floors = json_array_size(json_at(scene->legend, "rulebook.campaign.floors"));

    if (json_is_true(json_at(scene->legend, "rulebook.floors.end_at_victory")) &&
        json_amount(scene->state, "floor") == json_amount(scene->legend, "rulebook.floors.victory_floor"))
        return true;
    return floors > 0 && json_amount(scene->state, "floor") >= (Amount)floors;
}

bool state_is_imagined(const json_t *state)
{
    return json_is_true(json_at(state, "imagined"));
}

bool scene_is_nonstandard(const Scene *scene)
{
    return json_is_false(json_at(scene->state, "standard"));
}

bool scene_mode_is(const Scene *scene, const char *mode)
{
    return json_text_is(scene->state, "mode", mode);
}

bool scene_run_has_ended(const Scene *scene)
{
    return (scene_mode_is(scene, "dead") || scene_mode_is(scene, "won")) && !state_is_imagined(scene->state);
}

bool scene_is_over(const Scene *scene)
{
    return scene_run_has_ended(scene) || scene_mode_is(scene, "quit");
}
