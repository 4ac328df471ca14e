/* What a sentence needs of a group of events, beyond their own fields. */
#pragma once

#include "text/scene.h"

/*
 * A copy of the group's last event for the caller to release, with these where they apply:
 *   who, foe     the monsters that it names, and the other one; `plural` if the sentence's subject is
 *   whose        the same as `who`, as in "the rat's". Both are a pronoun for the monster `just_named`
 *   newcomers    the same as `who`, as in "a rat"
 *   source       the name of the skill, move, item, affix, tile, hazard or effect that it came from
 *   impersonal   no monster dealt this harm
 *   on_itself    a monster did it to itself
 *   thing        the monster is a barrel or the like
 *   boss         the monster is one
 *   blast        the harm came from a monster that exploded
 *   thorns       the harm is a monster's answer to being hurt
 *   by_moving    its source is an effect that hurts with each step
 *   smashed      the thing that it ran into
 *   way          how far a push went, in words; `nowhere` if its end was not seen
 *   door         its tile opens
 *   opens, closes, bare  a change of tile is a door's, or leaves plain ground
 *   was_bare     the tile was plain ground, or is not known
 *   freezes, melts  cold makes the one tile of the other
 *   fixture      the new tile with its article, if it is a wall, a door or a trap, and no stretch of ground
 *   wreck        the harm came from a thing that fell to pieces
 *   own_trap     its trap is one of the rules' own, and not the spikes
 *   misses       a move that could have hurt found nobody
 *   burns        its source is an effect that does fire damage
 *   skills       their names
 *   mechanism, wound, ailment, states, state, lasts  of an effect
 * and those of add_blow_details() and add_item_details().
 */
json_t *group_with_details(const Scene *scene, const json_t *group, Amount just_named);

/* figures, hit, hits, notes, leaving and fate: the parts of a blow's sentence. */
void add_blow_details(const Scene *scene, const json_t *group, json_t *event);

/* A victim's weakness or resistance is told with the first blow of the turn that meets it. */
void drop_repeated_resistances(const Scene *scene, json_t *groups);

/* things, manner, gains, outcome, gear and marked_item: those of an item's. */
void add_item_details(const Scene *scene, const json_t *group, json_t *event);

/* Such as "2 rats and the boar": the monsters of the events, each once. It returns how many there are. */
int name_monsters(const json_t *legend, const json_t *group, bool known, Phrase *names);

/* Such as "+3 XP, +2 gold", or empty. */
Phrase describe_rewards(const json_t *group);

/* Such as " (attack 2, 5 HP)", from whichever of `attack` and `max_hp` there are; or empty. */
Phrase describe_newcomer(const json_t *newcomer);
bool blow_has_attacker(const json_t *event);

/* By their ids. */
bool kind_is_thing(const json_t *legend, const char *kind);
bool kind_is_boss(const json_t *legend, const char *kind);

/* Its death is sure to hurt those around it, with fire. */
bool kind_explodes(const json_t *legend, const char *kind);
bool tile_is_bare(const json_t *legend, const char *tile);
bool tile_opens_to(const json_t *legend, const char *shut, const char *open);
