/* What a step, an ability, a bonus or a tactic may depend on. */
#pragma once

#include "model/vocabulary.h"

/* The last column lists its fields, for lib/wire/condition_shape.c. The first is the value of its name. */
#define CONDITIONS(X) \
    X(IF_HP_BELOW, "hp_below", "Its HP is below this percent of its max.", (PERCENT("", number, ))) \
    X(IF_HAS, "has", "It has this effect.", (ENTRY(CATALOG_EFFECTS), AT_LEAST("The stacks needed."))) \
    X(IF_IS, "is", "It has one of these flags.", (SET("", mask, FLAG_NAMES, ))) \
    X(IF_KIND, "kind", "It is a monster of this kind.", (ENTRY(CATALOG_ENEMIES))) \
    X(IF_FACTION, "faction", "Its kind is of this faction.", (ENTRY(CATALOG_FACTIONS))) \
    X(IF_PLAYER, "player", "It is the player.", (GIVEN)) \
    X(IF_FOE, "foe", "It is a foe of self.", (GIVEN)) \
    X(IF_BOSS, "boss", "It is a boss.", (GIVEN)) \
    X(IF_SUMMONED, "summoned", "It was summoned, or split off.", (GIVEN)) \
    X(IF_UNAWARE, "unaware", "It is a monster that has noticed nobody, or it is asleep.", (GIVEN)) \
    X(IF_FLEEING, "fleeing", "It is a monster in flight.", (GIVEN)) \
    X(IF_ANNOUNCING, "announcing", "It has announced a move.", (GIVEN)) \
    X(IF_COUNTER, "counter", "This counter of its has reached a figure.", \
      (ENTRY(CATALOG_COUNTERS), AT_LEAST("The figure."))) \
    X(IF_LEVEL, "level", "The player has reached this level.", (NUMBER("", number, 1, LARGE, ))) \
    X(IF_GOLD, "gold", "The player has at least this much gold.", (NUMBER("", number, 1, LARGE, ))) \
    X(IF_MP, "mp", "The player has at least this much MP.", (NUMBER("", number, 1, LARGE, ))) \
    X(IF_KIT, "kit", "The player began with this kit.", (ENTRY(CATALOG_KITS))) \
    X(IF_CARRIES, "carries", "The player carries this item.", (ENTRY(CATALOG_ITEMS), AT_LEAST("How many."))) \
    X(IF_WEARS, "wears", "The player wears or wields this item.", (ENTRY(CATALOG_ITEMS))) \
    X(IF_KNOWS, "knows", "The player has this skill.", (ENTRY(CATALOG_SKILLS))) \
    X(IF_HOLDS_LOOT, "holds_loot", "It holds something stolen.", (GIVEN)) \
    X(IF_ON, "on", "It stands on this tile, or is that tile.", (ENTRY(CATALOG_TILES))) \
    X(IF_IN, "in", "This hazard is there.", (ENTRY(CATALOG_HAZARDS))) \
    X(IF_SAFE, "safe", "That is in the safe start room.", (GIVEN)) \
    X(IF_EMPTY, "empty", "Nobody stands there.", (GIVEN)) \
    X(IF_WITHIN, "within", "Self and the target are at most this far apart.", (NUMBER("", number, 0, 2 * MAX_SIDE, ))) \
    X(IF_LINED_UP, "lined_up", "Self and the target share a row or a column.", (GIVEN)) \
    X(IF_SEES, "sees", "It sees the other of self and the target.", (GIVEN)) \
    X(IF_FACES, "faces", "The other of self and the target is in front of it.", (GIVEN)) \
    X(IF_NEAR, "near", "It sees others within this.", \
      (NUMBER("", number, 1, MAX_REACH, ), \
       CHOICE("side", side, SIDE_NAMES, .help = "Which others count: its foes by default."), AT_LEAST("How many."))) \
    X(IF_ALONE, "alone", "No monster is left on the floor, but for itself.", (GIVEN)) \
    X(IF_HIT, "hit", "An earlier step has hit it.", (GIVEN)) \
    X(IF_KILLED, "killed", "It is dead.", (GIVEN)) \
    X(IF_MOVED, "moved", "An earlier step has moved it.", (GIVEN)) \
    X(IF_COLLIDED, "collided", "An earlier step has pushed it into something.", (GIVEN)) \
    X(IF_BY, "by", "What fired the hook came about in one of these ways.", (SET("", mask, TRIGGER_MEANS_NAMES, ))) \
    X(IF_FROM_SKILL, "from_skill", "This skill fired the hook.", (ENTRY(CATALOG_SKILLS))) \
    X(IF_FROM_MOVE, "from_move", "This move fired the hook.", (ENTRY(CATALOG_MOVES))) \
    X(IF_FROM_ITEM, "from_item", "This item fired the hook.", (ENTRY(CATALOG_ITEMS))) \
    X(IF_FROM_EFFECT, "from_effect", "This effect fired the hook.", (ENTRY(CATALOG_EFFECTS))) \
    X(IF_TYPE, "type", "The damage that fired the hook had one of these types.", (SET("", mask, DAMAGE_TYPE_NAMES, ))) \
    X(IF_CRITICAL, "critical", "The blow that fired the hook was critical.", (GIVEN)) \
    X(IF_AMOUNT, "amount", "The trigger's amount is at least this.", (NUMBER("", number, 0, LARGE, ))) \
    X(IF_DEPTH, "depth", "The floor's number is at least this.", (NUMBER("", number, 1, MAX_FLOOR, ))) \
    X(IF_EVERY, "every", "The turn's number is a multiple of this.", (NUMBER("", number, 1, LARGE, ))) \
    X(IF_ANY, "any", "One of these conditions holds.", (CONDITION_LIST("", any, )))
typedef enum { CONDITIONS(AS_ENUM) } ConditionKind;

typedef struct {
    ConditionKind kind;
    Who who;
    bool given, negated;
    int number, entry, at_least;
    unsigned mask;
    Side side;
    Slice any;
} Condition;
