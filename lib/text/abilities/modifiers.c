/* Traits, resistances, and the flags of actors and of terrain. */
#include "text/abilities/wording.h"

static const Wording TRAIT_WORDS[] = {
    {"speed", "", A_("{speed:signed}% speed")},
    {"accuracy", "", A_("{accuracy:signed} accuracy")},
    {"dodge", "", A_("{dodge:signed} dodge")},
    {"block", "", A_("{block:signed}% chance to block")},
    {"power", "", A_("{power:signed}% attack")},
    {"defense", "", A_("{defense:signed} defence")},
    {"sight", "", A_("{sight:signed} sight")},
    {"recovery", "", A_("{recovery:signed}% natural healing")},
    {"attack", "", A_("{attack:signed} attack")},
    {"damage", "", A_("{damage:signed}% damage dealt")},
    {"vulnerability", "", A_("{vulnerability:signed}% damage taken")},
    {"armor", "armor<0", A_("{armor:size} more damage from each hit")},
    {"armor", "", A_("{armor} less damage from each hit")},
    {"stealth", "", A_("{stealth:signed} stealth")},
    {"push", "", A_("{push:signed} to pushes and pulls")},
    {"max_hp", "", A_("{max_hp:signed} max HP")},
    {"range", "", A_("{range:signed} range")},
    {0},
};

static const Wording TYPE_WORDS[] = {
    {"blunt", "", A_("blunt")}, {"cut", "", A_("cutting")},         {"pierce", "", A_("piercing")},
    {"fire", "", A_("fire")},   {"cold", "", A_("cold")},           {"poison", "", A_("poison")},
    {"pure", "", A_("pure")},   {"lightning", "", A_("lightning")}, {0},
};

static const Wording RESISTANCES[] = {
    {"", "percent=100", A_("immune to {type:types} damage")},
    {"", "percent<0", A_("{percent:size}% more {type:types} damage taken")},
    {"", "", A_("{percent}% {type:types} resistance")},
    {0},
};

/* With `in_condition`, it follows "it is". */
static const Wording FLAG_WORDS[] = {
    {"floats", "in_condition", A_("floating")},
    {"floats", "", A_("floats above the terrain")},
    {"swims", "in_condition", A_("able to swim")},
    {"swims", "", A_("can swim")},
    {"wary", "in_condition", A_("wary of traps")},
    {"wary", "", A_("goes round traps")},
    {"handless", "in_condition", A_("handless")},
    {"handless", "", A_("cannot open doors")},
    {"steadfast", "in_condition", A_("immovable")},
    {"steadfast", "", A_("cannot be pushed, pulled or swapped")},
    {"rooted", "in_condition", A_("rooted")},
    {"rooted", "", A_("cannot move")},
    {"silenced", "in_condition", A_("silenced")},
    {"silenced", "", A_("cannot use skills or moves")},
    {"disarmed", "in_condition", A_("disarmed")},
    {"disarmed", "", A_("cannot strike or shoot")},
    {"invulnerable", "in_condition", A_("invulnerable")},
    {"invulnerable", "", A_("cannot be harmed")},
    {"unnoticed", "in_condition", A_("hidden")},
    {"unnoticed", "", A_("seen by monsters only from the next tile")},
    {"blind", "in_condition", A_("blind")},
    {"blind", "", A_("can see only the next tile")},
    {"asleep", "in_condition", A_("asleep")},
    {"asleep", "", A_("sleeps through each turn")},
    {"afraid", "in_condition", A_("afraid")},
    {"afraid", "", A_("flees in fear")},
    {"charmed", "in_condition", A_("charmed")},
    {"charmed", "", A_("fights for you")},
    {"frenzied", "in_condition", A_("frenzied")},
    {"frenzied", "", A_("attacks friend and foe alike")},
    {"singles_out", "in_condition", A_("intent on you")},
    {"singles_out", "", A_("goes for you, and not a nearer ally, unless that is beside it")},
    {"unheard", "in_condition", A_("unheard")},
    {"unheard", "", A_("noticed only by monsters that are awake and facing this way")},
    {"inert", "in_condition", A_("a lifeless thing")},
    {"inert", "", A_("never acts")},
    {0},
};

static const Wording TERRAIN_WORDS[] = {
    {"blocks_step", "", A_("blocks the way")},
    {"blocks_sight", "", A_("blocks sight")},
    {"blocks_shot", "", A_("stops shots")},
    {"perilous", "", A_("monsters keep off it, unless they are pushed")},
    {"trap", "", A_("only wary monsters go round it")},
    {"deliberate", "", A_("exploring never steps on it")},
    {"tall", "", A_("reaches those who float")},
    {"flammable", "", A_("catches fire")},
    {0},
};

static void say_type(Teller teller, const json_t *value)
{
    say_row(teller, TYPE_WORDS, json_text(value, ""), NULL);
}

/* One type, or the keys of a blow's parts. */
void say_types(Teller teller, const json_t *value)
{
    json_t *types = json_is_string(value) ? json_pack("[O]", value) : json_array();
    const char *type = NULL;
    json_t *weight = NULL;

    json_object_foreach ((json_t *)value, type, weight)
        json_array_append_new(types, json_string(type));
    say_list(teller, types, say_type, JOIN_AND);
    json_decref(types);
}

void say_either_type(Teller teller, const json_t *value)
{
    say_list(teller, value, say_type, JOIN_OR);
}

static void say_flag(Teller teller, const json_t *value)
{
    say_row(teller, FLAG_WORDS, json_text(value, ""), NULL);
}

static void say_flag_in_condition(Teller teller, const json_t *value)
{
    json_t *part = json_pack("{sb}", "in_condition", true);

    say_row(teller, FLAG_WORDS, json_text(value, ""), part);
    json_decref(part);
}

void say_flags(Teller teller, const json_t *value)
{
    say_list(teller, value, say_flag_in_condition, JOIN_OR);
}

static void say_terrain_flag(Teller teller, const json_t *value)
{
    say_row(teller, TERRAIN_WORDS, json_text(value, ""), NULL);
}

void say_terrain(Teller teller, const json_t *value)
{
    say_list(teller, value, say_terrain_flag, JOIN_COMMAS);
}

/* Types of one figure are told together. */
static void add_resistances(Teller teller, const json_t *by_type, json_t *parts)
{
    const size_t start = teller.out->length;
    json_t *groups = json_object();
    const char *key = NULL;
    json_t *value = NULL;

    json_object_foreach ((json_t *)by_type, key, value) {
        const Phrase figure = numeral(json_amount(value, ""));

        if (!json_object_get(groups, figure.text))
            json_object_set_new(groups, figure.text, json_pack("{sOs{}}", "percent", value, "type"));
        json_object_set(json_at(json_object_get(groups, figure.text), "type"), key, value);
    }
    json_object_foreach (groups, key, value) {
        say_row(teller, RESISTANCES, "", value);
        json_array_append_new(parts, cut_since(teller, start));
    }
    json_decref(groups);
}

void say_modifiers(Teller teller, const json_t *value)
{
    const size_t start = teller.out->length;
    json_t *parts = json_array();
    const char *key = NULL;
    json_t *figure = NULL;

    json_object_foreach (json_at(value, "traits"), key, figure) {
        say_row(teller, TRAIT_WORDS, key, json_at(value, "traits"));
        json_array_append_new(parts, cut_since(teller, start));
    }
    add_resistances(teller, json_at(value, "resist"), parts);
    JSON_EACH (figure, json_at(value, "flags"))
        json_array_append_new(parts, said(teller, say_flag, figure));
    say_list(teller, parts, say_text, JOIN_COMMAS);
    json_decref(parts);
}
