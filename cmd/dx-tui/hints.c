/* A few words for a first game, each given when it first matters. */
#include "dx-tui/ui.h"

#include "text/inventory.h"
#include "text/stairs.h"

static bool is_on_first_floor(const Scene *scene)
{
    return json_amount(scene->state, "floor") == 1;
}

static bool sees_enemy(const Scene *scene)
{
    return scene_nearest_enemy(scene) != NULL;
}

static bool sees_enemy_to_face(const Scene *scene)
{
    return sees_enemy(scene) && !json_at(scene->legend, LEGEND_TILE_AIM);
}

static bool sees_enemy_to_aim_at(const Scene *scene)
{
    return sees_enemy(scene) && json_at(scene->legend, LEGEND_TILE_AIM) && scene_can_shoot(scene);
}

static bool sees_enemy_without_bow(const Scene *scene)
{
    return sees_enemy(scene) && json_at(scene->legend, LEGEND_TILE_AIM) && !scene_can_shoot(scene);
}

static bool sees_marks(const Scene *scene)
{
    return json_array_size(json_at(scene->state, "threats")) > 0;
}

static bool sees_choice_of_treasure(const Scene *scene)
{
    return scene_treasure_on_stand(scene) && !sees_enemy(scene);
}

/* Where it is safe, at the start of the floor. */
static bool has_home_shop(const Scene *scene)
{
    Point shop;

    return scene_find_tile(scene, TILE_SHOP, &shop) && scene_is_safe(scene, shop);
}

static bool is_hurt(const Scene *scene)
{
    return json_amount(scene->state, "player.hp") * 2 < json_amount(scene->state, "player.max_hp");
}

static bool is_hurt_near_shop(const Scene *scene)
{
    return is_hurt(scene) && has_home_shop(scene);
}

static bool is_hurt_for_good(const Scene *scene)
{
    return is_hurt(scene) && !has_home_shop(scene) && !json_at(scene->legend, "rulebook.recovery");
}

static bool knows_stairs(const Scene *scene)
{
    return scene_find_tile(scene, TILE_STAIRS, &(Point){0}) && !sees_enemy(scene);
}

static bool has_cleared_floor(const Scene *scene)
{
    return json_amount(scene->state, "enemy_count") == 0 && json_amount(scene->state, "player.gold") > 0 &&
           has_home_shop(scene);
}

static bool knows_staircases(const Scene *scene)
{
    return list_staircases(scene, (Point[MOST_STAIRCASES]){0}) > 1 && !sees_enemy(scene);
}

static bool has_active_skill(const Scene *scene)
{
    const json_t *skill = NULL;

    JSON_EACH (skill, json_at(scene->state, "player.skills"))
        if (json_at(skill, "slot"))
            return true;
    return false;
}

static bool has_picked_up(const Scene *scene)
{
    return json_at(scene->legend, LEGEND_CRAFTING) && scene_event(scene, "pickup");
}

static bool has_picked_up_without_crafting(const Scene *scene)
{
    return json_at(scene->legend, LEGEND_PACK) && !json_at(scene->legend, LEGEND_CRAFTING) &&
           scene_event(scene, "pickup");
}

static bool has_skill_to_face(const Scene *scene)
{
    return has_active_skill(scene) && !json_at(scene->legend, LEGEND_TILE_AIM);
}

static bool has_skill_to_aim(const Scene *scene)
{
    return has_active_skill(scene) && json_at(scene->legend, LEGEND_TILE_AIM) && sees_enemy(scene);
}

static const struct {
    bool (*applies)(const Scene *scene);
    const char *pattern;
} HINTS[] = {
    {is_on_first_floor, N_("Hint: you are the @. Move with the arrows, or press [{explore}] to explore.")},
    {sees_enemy_to_aim_at,
     N_("Hint: walk into an enemy to hit it, or press [{fight}]. [{fire}] aims a shot, and [{look}] sizes an enemy up.")},
    {sees_enemy_to_face,
     N_("Hint: walk into an enemy to hit it, or press [{fight}]. [{fire}] shoots the way you face, and [{look}] sizes an enemy up.")},
    {sees_enemy_without_bow,
     N_("Hint: walk into an enemy to hit it, or press [{fight}]. [{look}] sizes it up, and [{reference}] tells all about it.")},
    {sees_marks, N_("Hint: a move will hit whoever is on the marked tiles. Step off them.")},
    {sees_choice_of_treasure,
     N_("Hint: taking a treasure from its stand may cost you the others. Compare them with [{look}] first.")},
    {is_hurt_for_good, N_("Hint: you are badly hurt, and waiting will not heal you. [{pack}] opens your pack.")},
    {knows_staircases, N_("Hint: each staircase leads to something else. [{stairs}] lets you choose.")},
    {has_picked_up_without_crafting, N_("Hint: [{pack}] opens your pack, to use, equip or throw.")},
    {has_skill_to_aim, N_("Hint: the number keys aim skills, and show what each would do before you confirm it.")},
    {is_hurt_near_shop, N_("Hint: you are badly hurt. Look for a potion, or press [{shop}] to go back to the shop.")},
    {knows_stairs, N_("Hint: [{stairs}] goes to the stairs. Each floor is harder, so clear this one first.")},
    {has_cleared_floor, N_("Hint: gold is for spending. Every floor starts at a shop, and [{shop}] goes back to it.")},
    {has_picked_up,
     N_("Hint: [{pack}] opens your pack, to use, equip or throw. [{craft}] crafts, and [{rest}] rests, which costs food.")},
    {has_skill_to_face, N_("Hint: the number keys use skills. [{aim}] shows what one would do first.")},
};

void ui_give_hints(Ui *ui)
{
    for (int i = 0; i < COUNT_OF(HINTS) && scene_mode_is(&ui->scene, "play"); i++) {
        if (ui->hints_given >> i & 1 || !HINTS[i].applies(&ui->scene))
            continue;
        json_t *keys = keymap_names(&ui->settings->keymap);
        log_add(&ui->log, MAGENTA, phrase(NULL, _(HINTS[i].pattern), keys).text);
        json_decref(keys);
        ui->hints_given |= 1U << i;
        return;
    }
}
