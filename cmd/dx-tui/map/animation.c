#include "dx-tui/map/animation.h"

enum { FLIGHT_FRAMES = 4, FLASH_FRAMES = 3, FIGURE_FRAMES = 10, MAX_FRAMES = 14 };

static void add_sprite(Animation *animation, Sprite sprite)
{
    if (animation->count == MAX_SPRITES)
        return;
    animation->sprites[animation->count++] = sprite;
    animation->frames = min_int(MAX_FRAMES, max_int(animation->frames, sprite.last + 1));
}

/* Returns the frame on which it arrives. */
static int fly(Animation *animation, Point from, Point to, Style style, int start)
{
    const int steps = min_int(MAX_SIDE, max_int(abs(to.x - from.x), abs(to.y - from.y)));
    const char glyph = (char)(from.y == to.y ? '-' : from.x == to.x ? '|' : '*');

    for (int step = 1; step < steps; step++) {
        const Point at = {from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps};
        const int frame = start + (step - 1) * FLIGHT_FRAMES / steps;
        add_sprite(animation, (Sprite){at, glyph, style, frame, frame + 1});
    }
    return steps > 1 ? start + FLIGHT_FRAMES : start;
}

static void ripple(Animation *animation, Point centre, Style style, int start)
{
    for (int radius = 1; radius <= 2; radius++)
        for (int dx = -radius; dx <= radius; dx++)
            for (int sign = -1; sign <= 1; sign += 2)
                add_sprite(animation, (Sprite){{centre.x + dx, centre.y + sign * (radius - abs(dx))},
                                               '*',
                                               style,
                                               start + radius - 1,
                                               start + radius});
}

static void show_damage(Animation *animation, const json_t *event, int start)
{
    Popup *popup = animation->popups;

    while (popup < animation->popups + animation->popup_count && !point_equal(popup->at, json_point(event)))
        popup++;
    if (json_amount(event, "damage") <= 0 || popup == animation->popups + MAX_POPUPS)
        return;
    if (popup == animation->popups + animation->popup_count)
        animation->popups[animation->popup_count++] = (Popup){json_point(event), 0, start, start + FIGURE_FRAMES};
    popup->damage = amount_add(popup->damage, json_amount(event, "damage"));
    animation->frames = min_int(MAX_FRAMES, max_int(animation->frames, popup->last + 1));
}

/* The tiles that the enemy had marked flare up, from the enemy outward. */
static void flare_marks(Animation *animation, const Scene *before, const json_t *event, int start)
{
    const json_t *threat = NULL;

    JSON_EACH (threat, json_at(before->state, "threats")) {
        const int frame = start + min_int(FLIGHT_FRAMES, distance(json_point(threat), json_point(event)) / 2);

        if (json_amount(threat, "enemy") == json_amount(event, "enemy"))
            add_sprite(animation,
                       (Sprite){json_point(threat), '*', YELLOW | BOLD | REVERSE, frame, frame + FLASH_FRAMES});
    }
}

/* Returns the frame on which the next event may start. */
static int animate_event(Animation *animation, const json_t *event, const Scene *scene, int start)
{
    const Point player = scene_player(scene);
    const Point at = json_point(event);
    const Point from = json_point(json_at(event, "from"));

    if (json_text_is(event, "type", "shot") || json_text_is(event, "type", "throw") ||
        json_text_is(event, "type", "skill")) {
        if (json_text_is(event, "type", "skill"))
            ripple(animation, at, CYAN | BOLD, start);
        return fly(animation, from, at, CYAN | BOLD, start);
    }
    if (json_text_is(event, "type", "hurt"))
        start = fly(animation, from, at, RED | BOLD, min_int(start, FLIGHT_FRAMES));
    if (json_text_is(event, "type", "push"))
        fly(animation, from, at, MAGENTA | BOLD, start);
    if (json_text_is(event, "type", "hit") && json_text_is(event, "by", "skill"))
        fly(animation, player, at, YELLOW | BOLD, start);
    if (json_text_is(event, "type", "hit") || json_text_is(event, "type", "hurt") ||
        json_text_is(event, "type", "trap") || json_text_is(event, "type", "suffer")) {
        add_sprite(animation, (Sprite){at, 0, RED | REVERSE, start, start + FLASH_FRAMES});
        show_damage(animation, event, start);
    }
    if (json_text_is(event, "type", "collide") || json_text_is(event, "type", "shatter"))
        add_sprite(animation, (Sprite){at, '*', BOLD | REVERSE, start, start + FLASH_FRAMES});
    if (json_text_is(event, "type", "fall")) {
        add_sprite(animation, (Sprite){at, 'o', BOLD, start, start + FLASH_FRAMES});
        add_sprite(animation, (Sprite){at, '.', FAINT, start + FLASH_FRAMES, start + 2 * FLASH_FRAMES});
    }
    /* A barrel or the like, whose blast has no event of its own. */
    if (json_text_is(event, "type", "kill") &&
        json_at(legend_figures(scene->legend, "enemies", json_text(event, "kind")), "on.death"))
        ripple(animation, at, RED | BOLD, start);
    if (json_text_is(event, "type", "kill")) {
        add_sprite(animation, (Sprite){at, '*', YELLOW | BOLD, 0, start + FLASH_FRAMES});
        add_sprite(animation, (Sprite){at, '%', FAINT, start + FLASH_FRAMES, start + 2 * FLASH_FRAMES});
    }
    return start;
}

void animation_start(Animation *animation, const Scene *before, const Scene *scene)
{
    const json_t *event = NULL;
    int start = 0;

    animation->count = animation->popup_count = animation->frame = animation->frames = 0;
    JSON_EACH (event, json_at(scene->state, "events"))
        if (json_text_is(event, "type", "unleash"))
            flare_marks(animation, before, event, min_int(start, FLIGHT_FRAMES));
        else if (json_at(event, "x"))
            start = animate_event(animation, event, scene, start);
}
