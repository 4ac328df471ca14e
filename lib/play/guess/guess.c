#include "play/guess/guess.h"

#include "play/abilities/summon.h"
#include "play/ai/moves.h"
#include "play/play.h"
#include "play/world/identify.h"

#include <string.h>

void guess_shuffle(Game *game, uint64_t number)
{
    game->run.combat = random_stream(number, "guessed combat", 0);
    game->run.loot = random_stream(number, "guessed loot", 0);
    game->run.offers = random_stream(number, "guessed offers", 0);
}

static void copy_effects(Actor *actor, const Effect *effects, int count)
{
    actor->effect_count = count;
    for (int i = 0; i < count; i++)
        actor->effects[i] = (Effect){.kind = effects[i].kind, .turns = effects[i].turns, .amount = effects[i].amount};
}

/* Only what a state prints, so that a view read from a pipe gives the same guess. */
static void guess_player(Player *player, const View *view)
{
    const Actor *seen = &view->player.actor;
    const int kinds = rules_count(view->rules, CATALOG_ITEMS) + 1;

    *player = view->player;
    player->actor = (Actor){.at = seen->at,
                            .hp = seen->hp,
                            .max_hp = seen->max_hp,
                            .attack = seen->attack,
                            .defense = seen->defense,
                            .energy = seen->energy,
                            .mending = seen->mending};
    memcpy(player->actor.counters, seen->counters, sizeof seen->counters);
    copy_effects(&player->actor, seen->effects, seen->effect_count);
    for (int i = 0; i < player->skill_count; i++)
        player->skills[i].fresh = false;
    memset(player->uses + kinds, 0, sizeof player->uses - (size_t)kinds * sizeof player->uses[0]);
}

static void guess_offers(Run *run, const View *view)
{
    const Rules *rules = view->rules;

    run->leaving = view->mode == MODE_CHOOSE && view->floor == winning_floor(rules);
    for (int ware = 1; ware <= rules_count(rules, CATALOG_WARES); ware++)
        run->sold_out[ware] = view->mode == MODE_PLAY && view->place && rules->wares[ware].place == view->place;
    for (const Offer *offer = view->offers; offer < view->offers + view->offer_count; offer++)
        if (view->mode != MODE_CHOOSE) {
            run->price_rises[offer->ware] = offer->price - rules->wares[offer->ware].price;
            run->sold_out[offer->ware] = false;
        } else if (run->choice_count < MAX_CHOICES) {
            run->choices[run->choice_count++] = offer->skill;
        }
}

/* Any kind of its family that is neither known nor behind another look. */
static void draw_kind_behind(Game *game, int look, Random *random)
{
    const Rules *rules = game->rules;
    int unknown[MAX_ENTRIES];
    int count = 0;

    for (int kind = 1; kind <= rules_count(rules, CATALOG_ITEMS); kind++)
        if (rules->items[kind].unknown_as == rules->items[look].look_of && !game->run.identified[kind] &&
            !game->run.looks[kind])
            unknown[count++] = kind;
    if (count)
        game->run.looks[unknown[random_below(random, count)]] = look;
}

static void guess_identities(Game *game, const View *view, const Recollection *recollection, Random *random)
{
    const Rules *rules = game->rules;
    bool shown[MAX_ENTRIES + 1] = {false};

    for (int i = 0; i < view->player.pack.stack_count; i++)
        shown[view->player.pack.stacks[i].kind] = true;
    for (int i = 0; i < view->item_count; i++)
        shown[view->items[i].kind] = true;
    for (int kind = 1; kind <= rules_count(rules, CATALOG_ITEMS); kind++)
        game->run.identified[kind] = (shown[kind] || recollection->identified[kind]) && rules->items[kind].unknown_as;
    for (int look = 1; look <= rules_count(rules, CATALOG_ITEMS); look++)
        if (shown[look] && rules->items[look].look_of)
            draw_kind_behind(game, look, random);
}

static void open_unseen_around(const Map *known, Map *map, Point centre)
{
    for (Point at = {centre.x - 1, centre.y - 1}; at.y <= centre.y + 1; at.y++)
        for (at.x = centre.x - 1; at.x <= centre.x + 1; at.x++)
            if (map_tile(known, at) == TILE_UNSEEN)
                map_set(map, at, TILE_GROUND);
}

/* The unseen is ground for one tile past the edge of what is known to be open, and then rock. */
static void guess_map(const Rules *rules, const Map *known, Map *map)
{
    for (int cell = 0; cell < (int)size_cells(known->size); cell++) {
        const Tile tile = (Tile)known->tiles[cell];
        if (tile == TILE_UNSEEN || tile == TILE_WALL)
            continue;
        map->tiles[cell] = (char)tile;
        if (!terrain_is(terrain_of(rules, tile), TERRAIN_BLOCKS_STEP) || terrain_of(rules, tile)->opens_to)
            open_unseen_around(known, map, point_of(known->size, cell));
    }
}

static Allegiance guess_allegiance(const Rules *rules, const Sighting *sighting)
{
    if (sighting->flags & (bit(FLAG_CHARMED) | bit(FLAG_FRENZIED)) ||
        sighting->stance == rules->factions[rules->enemies[sighting->kind].faction].stance)
        return ALLEGIANCE_OWN;
    return sighting->stance == STANCE_ALLY ? ALLEGIANCE_ALLY : ALLEGIANCE_HOSTILE;
}

/* The monster that a sighting is taken for, with every move ready. */
static Actor guess_monster(const Rules *rules, const Sighting *sighting)
{
    const EnemyKind *kind = &rules->enemies[sighting->kind];
    Actor monster = {.id = sighting->id,
                     .kind = sighting->kind,
                     .at = sighting->at,
                     .home = sighting->at,
                     .hp = sighting->hp,
                     .max_hp = sighting->max_hp,
                     .attack = sighting->attack,
                     .defense = sighting->defense,
                     .mind = sighting->mind == MIND_ATTACK ? MIND_CHASE : sighting->mind,
                     .patience = is_alert(sighting->mind) ? kind->patience : 0,
                     .armor_break = sighting->armor_break,
                     .summoned = sighting->id > SUMMONED_IDS_START,
                     .facing = rules->content.facing_in_use ? sighting->facing : NORTH,
                     .allegiance = guess_allegiance(rules, sighting),
                     .stolen_gold = sighting->holds_loot};

    monster.panicked = sighting->mind == MIND_FLEE && !(sighting->flags & bit(FLAG_AFRAID)) &&
                       sighting->hp >= percent_of(sighting->max_hp, kind->flees_below);
    memcpy(monster.counters, sighting->counters, sizeof monster.counters);
    copy_effects(&monster, sighting->effects, sighting->effect_count);
    return monster;
}

/* Where a move is aimed is not told, so it is read from the marks: the end of a line, or else their middle. */
static void guess_move(Floor *floor, const View *view, const Sighting *sighting, Actor *monster)
{
    const Ability *ability = moves_ability(view->rules, sighting->move);
    const int first = floor->threat_count;
    Point sum = {0, 0};

    monster->move = sighting->move;
    monster->announced_on = at_least(0, view->turn + sighting->intent.turns - max_int(1, ability->windup));
    monster->recharge = view->rules->moves[sighting->move].cooldown;
    monster->aim = view->player.actor.at;
    for (const Threat *threat = view->threats; threat < view->threats + view->threat_count; threat++)
        if (threat->enemy == monster->id && size_contains(floor->map.size, threat->at)) {
            floor->threats[floor->threat_count++] = *threat;
            sum = (Point){sum.x + threat->at.x, sum.y + threat->at.y};
        }
    const int count = floor->threat_count - first;

    if (count && area_is_straight(ability->area.kind) && !ability->area.radius)
        monster->aim = floor->threats[floor->threat_count - 1].at;
    else if (count)
        monster->aim = (Point){(sum.x + count / 2) / count, (sum.y + count / 2) / count};
    monster->heading = direction_toward(monster->at, monster->aim);
}

/* A view from a pipe may hold anything, so what could not stand on a floor is left out. */
static bool has_place_for(const Floor *floor, const View *view, const Sighting *sighting)
{
    if (!size_contains(floor->map.size, sighting->at) || point_equal(sighting->at, view->player.actor.at) ||
        sighting->hp < 1 || sighting->hp > sighting->max_hp)
        return false;
    return !floor->enemy_count || sighting->id > floor->enemies[floor->enemy_count - 1].id;
}

static void guess_monsters(Floor *floor, const View *view)
{
    for (const Sighting *sighting = view->enemies; sighting < view->enemies + view->enemy_count; sighting++) {
        if (!has_place_for(floor, view, sighting))
            continue;
        Actor *monster = &floor->enemies[floor->enemy_count++];

        *monster = guess_monster(view->rules, sighting);
        if (sighting->move)
            guess_move(floor, view, sighting, monster);
    }
}

static bool is_taken(const Floor *floor, const View *view, const Sighting *sighting)
{
    for (int i = 0; i < floor->enemy_count; i++)
        if (floor->enemies[i].id == sighting->id || point_equal(floor->enemies[i].at, sighting->at))
            return true;
    return point_equal(view->player.actor.at, sighting->at);
}

static bool shows_marks_of(const View *view, int id)
{
    for (int i = 0; i < view->threat_count; i++)
        if (view->threats[i].enemy == id)
            return true;
    return false;
}

static void recall_monster(Floor *floor, const View *view, const Trace *trace)
{
    Sighting sighting = trace->sighting;
    int place = floor->enemy_count;

    if (place == MAX_ENEMIES || !size_contains(floor->map.size, sighting.at) || sighting.hp < 1 ||
        sighting.hp > sighting.max_hp || is_taken(floor, view, &sighting))
        return;
    for (floor->enemy_count++; place > 0 && floor->enemies[place - 1].id > sighting.id; place--)
        floor->enemies[place] = floor->enemies[place - 1];
    floor->enemies[place] = guess_monster(view->rules, &sighting);
    sighting.intent.turns = (int)at_least(1, sighting.intent.turns - (view->turn - trace->seen_on));
    if (sighting.move && shows_marks_of(view, sighting.id))
        guess_move(floor, view, &sighting, &floor->enemies[place]);
}

/* What has just been used is not ready, and a slow monster that has just acted must wait. */
static void recall_timing(const View *view, const Trace *trace, Actor *monster)
{
    const int speed = (int)between(LEAST_SPEED, MOST_SPEED, trace->sighting.speed);
    const Amount rested = at_most(TURN_COST, view->turn - trace->acted_on);

    for (int place = 0; place < view->rules->enemies[monster->kind].behavior.count; place++)
        if (trace->ready_on[place] > view->turn) {
            monster->cooldowns[place] = 1 + (int)((trace->ready_on[place] - view->turn) * speed / NORMAL_SPEED);
            monster->cooldown_count = place + 1;
        }
    if (!monster->move)
        monster->recharge = (int)(at_least(0, trace->special_ready_on - view->turn) * speed / NORMAL_SPEED);
    if (trace->acted_on && speed < NORMAL_SPEED)
        monster->energy = (int)at_most(0, speed * (rested + 1) - TURN_COST);
}

static void recall_monsters(Floor *floor, const View *view, const Recollection *recollection)
{
    for (int i = 0; i < recollection->trace_count; i++)
        recall_monster(floor, view, &recollection->traces[i]);
    for (int i = 0; i < floor->enemy_count; i++) {
        const Trace *trace = recollection_find(recollection, floor->enemies[i].id);

        if (trace)
            recall_timing(view, trace, &floor->enemies[i]);
    }
}

static void guess_floor(Game *game, const View *view)
{
    Floor *floor = &game->floor;

    floor_clear(floor, view->map->size);
    floor->number = view->floor;
    floor->layout = 0;
    floor->start = view->player.actor.at;
    floor->room_count = view->start_room.w > 0;
    floor->rooms[0] = view->start_room;
    guess_map(game->rules, view->map, &floor->map);
    guess_monsters(floor, view);
    for (const Hazard *hazard = view->hazards; hazard < view->hazards + view->hazard_count; hazard++)
        if (size_contains(floor->map.size, hazard->at))
            floor->hazards[floor->hazard_count++] = *hazard;
    for (const Item *item = view->items; item < view->items + view->item_count; item++)
        if (size_contains(floor->map.size, item->at))
            floor->items[floor->item_count++] = (Item){.kind = item_true_kind(game, item->kind),
                                                       .at = item->at,
                                                       .count = item->count,
                                                       .marks = item->marks,
                                                       .seen = true,
                                                       .passed = point_equal(item->at, floor->start)};
}

void guess_build(Game *game, const View *view, const Recollection *recollection, uint64_t number)
{
    Random random = random_stream(number, "guess", 0);

    game->rules = view->rules;
    game->run = (Run){
        .seed = seed_from_number(random.state), .revision = view->revision, .turn = view->turn, .mode = view->mode};
    game->chain = (Chain){.acting = ABSENT};
    game->has_dead = false;
    game->stocked_floor = view->floor;
    game->stocked_place = view->mode == MODE_PLAY ? view->place : PLACE_NONE;
    guess_shuffle(game, number);
    guess_player(&game->run.player, view);
    guess_offers(&game->run, view);
    guess_identities(game, view, recollection, &random);
    map_copy(&game->known, view->map);
    game->charted.size = (Size){0, 0};
    guess_floor(game, view);
    recall_monsters(&game->floor, view, recollection);
    events_clear(&game->events);
    game_refresh(game);
}
