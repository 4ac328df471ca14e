#include "env/space.h"

#include "play/progress/milestones.h"

/* So that two threads never write to one line of the processor's cache. */
enum { RECORD_ALIGNMENT = 64 };

static void add_action(Space *space, Command command)
{
    ActionRange *range = &space->ranges[command.verb];

    if (range->count++ == 0)
        range->first = space->action_count;
    space->commands[space->action_count++] = command;
}

static void add_directions(Space *space, Verb verb, int number)
{
    for (Direction direction = NORTH; direction < NO_DIRECTION; direction++)
        add_action(space, command_with(verb, number, direction));
}

static void add_forms(Space *space, Verb verb, int number)
{
    add_action(space, command_with(verb, number, NO_DIRECTION));
    add_directions(space, verb, number);
}

static void add_numbers(Space *space, Verb verb, int last)
{
    for (int number = 1; number <= last; number++)
        add_action(space, command_with(verb, number, NO_DIRECTION));
}

static int count_slots(const Rules *rules)
{
    int active = 0;

    for (int kind = 1; kind <= rules_count(rules, CATALOG_SKILLS); kind++)
        active += skill_is_active(&rules->skills[kind]);
    return min_int(active, rules->learning.active);
}

static int count_choices(const Rules *rules)
{
    return min_int(rules->learning.offers, rules_count(rules, CATALOG_SKILLS));
}

static bool has_weapon_with_reach(const Rules *rules)
{
    for (int kind = 1; kind <= rules_count(rules, CATALOG_ITEMS); kind++)
        if (weapon_has_reach(rules, kind))
            return true;
    return false;
}

/* What every game has comes first, so that those numbers are the same under any rules. */
static void number_actions(Space *space)
{
    static const Verb PLAIN[] = {VERB_WAIT, VERB_DESCEND, VERB_LEAVE, VERB_EXPLORE, VERB_REST};
    static const Verb OF_THE_PACK[] = {VERB_USE, VERB_EQUIP, VERB_THROW, VERB_DROP};
    const Rules *rules = space->rules;

    add_directions(space, VERB_MOVE, 0);
    for (int i = 0; i < COUNT_OF(PLAIN); i++)
        add_action(space, command_of(PLAIN[i]));
    add_forms(space, VERB_FIRE, 0);
    if (rules->shots.most_aim)
        add_action(space, command_of(VERB_AIM));
    for (int slot = 1; slot <= count_slots(rules); slot++)
        add_forms(space, VERB_SKILL, slot);
    add_numbers(space, VERB_CHOOSE, count_choices(rules));
    add_numbers(space, VERB_BUY, rules_count(rules, CATALOG_WARES));
    if (!rules->pack.size)
        return;
    add_action(space, command_of(VERB_PICKUP));
    for (int i = 0; i < COUNT_OF(OF_THE_PACK); i++)
        add_numbers(space, OF_THE_PACK[i], rules->pack.size);
    add_numbers(space, VERB_CRAFT, rules_count(rules, CATALOG_RECIPES));
    if (has_weapon_with_reach(rules))
        add_directions(space, VERB_STEP, 0);
}

static int most_offers(const Rules *rules)
{
    int most = count_choices(rules);

    for (Place place = PLACE_SHOP; place <= PLACE_STAIRS; place++) {
        int always = 0;
        int drawn = 0;

        for (int ware = 1; ware <= rules_count(rules, CATALOG_WARES); ware++)
            if (rules->wares[ware].place == place)
                ++*(rules->wares[ware].spawn.count ? &drawn : &always);
        most = max_int(most, always + min_int(drawn, rules->floors.wares));
    }
    return most;
}

/* With ABSENT rows it has one axis. A table is never empty, since few libraries take an array of no size. */
static void shape_table(FieldLayout *field, int rows, const char *const *columns)
{
    int count = 0;

    while (columns[count])
        count++;
    field->names = columns;
    if (rows >= 0)
        field->shape[field->rank++] = max_int(1, rows);
    field->shape[field->rank++] = count;
}

static void shape_list(FieldLayout *field, int length)
{
    field->shape[field->rank++] = length;
}

static void shape_fields(Space *space)
{
#define AS_COLUMN(name, value) name,
    static const char *const PARTS[] = {SCORE_PARTS(AS_NAME) NULL};
    static const char *const PLAYER[] = {PLAYER_COLUMNS(AS_COLUMN) NULL};
    static const char *const MONSTER[] = {MONSTER_COLUMNS(AS_COLUMN) NULL};
    static const char *const OFFER[] = {OFFER_COLUMNS(AS_COLUMN) NULL};
    static const char *const EFFECT[] = {EFFECT_COLUMNS(AS_COLUMN) NULL};
    static const char *const STACK[] = {PACK_COLUMNS(AS_COLUMN) NULL};
    static const char *const SKILL[] = {SKILL_COLUMNS(AS_COLUMN) NULL};
    static const char *const LAYER_NAMES[] = {LAYERS(AS_NAME) NULL};
    const Rules *rules = space->rules;
    FieldLayout *fields = space->fields;

    shape_table(&fields[FIELD_REWARD_PARTS], ABSENT, PARTS);
    shape_table(&fields[FIELD_PLAYER], ABSENT, PLAYER);
    shape_table(&fields[FIELD_MONSTERS], LISTED_MONSTERS, MONSTER);
    shape_table(&fields[FIELD_OFFERS], most_offers(rules), OFFER);
    shape_list(&fields[FIELD_COUNTERS], rules_count(rules, CATALOG_COUNTERS) + 1);
    shape_table(&fields[FIELD_EFFECTS], min_int(MAX_EFFECTS, rules_count(rules, CATALOG_EFFECTS)), EFFECT);
    shape_table(&fields[FIELD_PACK], rules->pack.size, STACK);
    shape_table(&fields[FIELD_SKILLS], count_slots(rules), SKILL);
    shape_list(&fields[FIELD_LEVELS], rules_count(rules, CATALOG_SKILLS) + 1);
    shape_list(&fields[FIELD_MASK], space->action_count);
    shape_table(&fields[FIELD_MAP], ABSENT, LAYER_NAMES);
    shape_list(&fields[FIELD_MAP], space->window);
    shape_list(&fields[FIELD_MAP], space->window);
}

static size_t round_up(size_t size, size_t unit)
{
    return (size + unit - 1) / unit * unit;
}

static void lay_out_record(Space *space)
{
#define AS_ELEMENT_SIZE(symbol, name, type, size, observed) size,
    static const size_t SIZES[] = {RECORD_FIELDS(AS_ELEMENT_SIZE)};
    size_t end = 0;

    for (int i = 0; i < RECORD_FIELD_COUNT; i++) {
        FieldLayout *field = &space->fields[i];
        size_t size = SIZES[i];

        field->offset = round_up(end, size);
        for (int axis = 0; axis < field->rank; axis++)
            size *= (size_t)field->shape[axis];
        end = field->offset + size;
    }
    space->record_size = round_up(end, RECORD_ALIGNMENT);
}

void space_init(Space *space, const Rules *rules, int window)
{
#define AS_LAYOUT(symbol, key, element, size, known) {.name = key, .type = element, .observed = known},
    *space = (Space){.rules = rules, .window = window, .fields = {RECORD_FIELDS(AS_LAYOUT)}};
    space->target_count = first_pack_target(space) + rules->pack.size;
    number_actions(space);
    for (int recipe = 1; recipe <= rules_count(rules, CATALOG_RECIPES); recipe++)
        for (int kind = 1; kind <= rules_count(rules, CATALOG_ITEMS); kind++)
            if (rules->recipes[recipe].needs[kind])
                item_set_add(&space->needs[recipe], kind);
    shape_fields(space);
    lay_out_record(space);
}
