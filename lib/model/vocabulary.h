/* The parts that behaviours are made of. dx-rules(5) takes its tables from these lists. */
#pragma once

#include "base/slice.h"
#include "model/figures.h"

enum {
    MAX_STEPS = 4096,
    MAX_CONDITIONS = 4096,
    MAX_PARTS = 1024, /* of each of areas, costs, bonuses, tactics, symbols and scatters */
    MAX_COUNTERS = 16,
    MAX_TACTICS = 12, /* in one behaviour */
    MAX_REACH = 64,
    ABSENT = -1,
};

#define WHOS(X) X(WHO_AUTO, "auto") X(WHO_SELF, "self") X(WHO_TARGET, "target") X(WHO_PLAYER, "player")
typedef enum { WHOS(AS_ENUM) } Who;
extern const char *const WHO_NAMES[];

#define SIDES(X) X(SIDE_FOES, "foes") X(SIDE_FRIENDS, "friends") X(SIDE_OTHERS, "others") X(SIDE_ALL, "all")
typedef enum { SIDES(AS_ENUM) } Side;
extern const char *const SIDE_NAMES[];

#define FLAGS(X) \
    X(FLAG_FLOATS, "floats", "Terrain does nothing to it, unless the terrain is tall.") \
    X(FLAG_SWIMS, "swims", "Nothing by itself: it is for a terrain's spares to name.") \
    X(FLAG_WARY, "wary", "As a monster, it goes round traps.") \
    X(FLAG_HANDLESS, "handless", "It opens no door.") \
    X(FLAG_STEADFAST, "steadfast", "It cannot be pushed, pulled or swapped.") \
    X(FLAG_ROOTED, "rooted", "It cannot step or leap.") \
    X(FLAG_SILENCED, "silenced", "It cannot use a skill or a move.") \
    X(FLAG_DISARMED, "disarmed", "It cannot strike or shoot.") \
    X(FLAG_INVULNERABLE, "invulnerable", "It takes no damage.") \
    X(FLAG_UNNOTICED, "unnoticed", "Monsters see it only from the next tile.") \
    X(FLAG_BLIND, "blind", "It sees only the next tile.") \
    X(FLAG_ASLEEP, "asleep", "Its turns pass as rest, until the flag goes.") \
    X(FLAG_AFRAID, "afraid", "As a monster, it flees.") \
    X(FLAG_CHARMED, "charmed", "As a monster, it fights for the player.") \
    X(FLAG_FRENZIED, "frenzied", "As a monster, it is everyone's foe.") \
    X(FLAG_INERT, "inert", "As a monster, it is a thing: it never acts, and is no threat.") \
    X(FLAG_SINGLES_OUT, "singles_out", \
      "As a monster, it goes for the player in sight, and not a nearer foe, unless that is beside it.") \
    X(FLAG_UNHEARD, "unheard", "A monster that is unaware notices it only if awake, and facing it.")
typedef enum { FLAGS(AS_ENUM) } Flag;
extern const char *const FLAG_NAMES[], *const FLAG_HELPS[];

#define TRIGGERS(X) \
    X(ON_TURN, "turn", "The bearer's turn starts. On a tile: that of whoever stands there.") \
    X(ON_WAIT, "wait", "The player has waited or slept for a turn.") \
    X(ON_STEP, "step", "The bearer has come onto a tile. On a tile: the target has come onto it.") \
    X(ON_ATTACK, "attack", "The bearer swings or shoots at the target, before the roll.") \
    X(ON_HIT, "hit", "The bearer's blow has landed on the target. The amount is its damage.") \
    X(ON_DAMAGE, "damage", \
      "A damage step or a collision of the bearer's has hurt the target. The amount is the damage.") \
    X(ON_INFLICT, "inflict", "A step or a blow of the bearer's has given the target an effect.") \
    X(ON_MISS, "miss", "The bearer's blow has missed the target.") \
    X(ON_HURT, "hurt", "The bearer has lost HP, and lives. The target is whoever did it, and the amount the loss.") \
    X(ON_DODGE, "dodge", "The bearer has dodged or blocked the target's blow.") \
    X(ON_HEALED, "healed", "A step has healed the bearer. The amount is the HP gained.") \
    X(ON_LOW_HP, "low_hp", "Harm has taken the bearer below half of its max HP.") \
    X(ON_DYING, "dying", "The bearer is at 0 HP. If this heals it, it lives.") \
    X(ON_DEATH, "death", "The bearer, a monster, has died. The target is its killer.") \
    X(ON_FRIEND_DEATH, "friend_death", "The target, a friend in the bearer's sight, has died.") \
    X(ON_KILL, "kill", "The bearer has killed the target.") \
    X(ON_PUSH, "push", "The bearer has pushed, pulled or swapped the target. The amount is the distance.") \
    X(ON_PUSHED, "pushed", "The bearer has been pushed, pulled or swapped by the target.") \
    X(ON_COLLIDE, "collide", \
      "The bearer has been pushed into something. On a tile: the target has been pushed into it.") \
    X(ON_NOTICE, "notice", "The bearer, a monster, has noticed a foe.") \
    X(ON_CAST, "cast", "The bearer has used a skill or a move.") \
    X(ON_USE, "use", "The player has used an item.") \
    X(ON_PICKUP, "pickup", "The player has picked up an item. The amount is how many.") \
    X(ON_EQUIP, "equip", "On gear or its affix: the player has put it on, by the command equip.") \
    X(ON_UNEQUIP, "unequip", \
      "On gear or its affix: the player has taken it off, changed it, dropped it or thrown it.") \
    X(ON_LEVEL, "level", "The player has gained a level.") \
    X(ON_FLOOR, "floor", "The player has come to a floor. Only personal steps work here.") \
    X(ON_START, "start", "On an effect: it has begun.") \
    X(ON_END, "end", "On an effect: it has run out untreated. On a hazard: its turns have run out.") \
    X(ON_SHATTER, "shatter", "On a fragile item: it has been thrown, and has broken on a tile or on the target.") \
    X(ON_LEAVE, "leave", "On a tile: the target has left it.") \
    X(ON_BUMP, "bump", "On a tile that blocks a step, or a monster that is no threat: the player has walked into it.") \
    X(ON_EXPOSED, "exposed", "On a tile: a step's damage of some type, or a fire, has covered it.") \
    X(ON_TICK, "tick", "On a tile: a turn has passed, whether or not anyone is there.")
typedef enum { TRIGGERS(AS_ENUM) TRIGGER_COUNT } Trigger;
extern const char *const TRIGGER_NAMES[], *const TRIGGER_HELPS[];

#define BASES(X) \
    X(BASIS_NONE, "none", "Nothing is added.") \
    X(BASIS_AMOUNT, "amount", "The amount of the trigger, or the damage of the step before.") \
    X(BASIS_HP, "hp", "HP.") \
    X(BASIS_MAX_HP, "max_hp", "Max HP.") \
    X(BASIS_LOST_HP, "lost_hp", "Max HP less HP.") \
    X(BASIS_ATTACK, "attack", "Attack.") \
    X(BASIS_DEFENSE, "defense", "Defence.") \
    X(BASIS_LEVEL, "level", "The player's level, or a monster's rank.") \
    X(BASIS_GOLD, "gold", "The player's gold.") \
    X(BASIS_DISTANCE, "distance", "The steps between self and the target.")
typedef enum { BASES(AS_ENUM) } Basis;
extern const char *const BASIS_NAMES[], *const BASIS_HELPS[];

/* base + a roll + per_floor × F + percent of a figure or a counter. */
typedef struct {
    ByLevel base, percent;
    int roll, per_floor; /* the second in thousandths */
    Basis of;
    int counter;
    Who whose;
} Quantity;

#define AREAS(X) \
    X(AREA_LINE, "line", "So many tiles toward the aim, through actors, up to a wall.") \
    X(AREA_BOLT, "bolt", "The same, but it stops at the first actor.") \
    X(AREA_CONE, "cone", "A widening wedge, so many tiles deep.") \
    X(AREA_ARC, "arc", "The tile ahead, and so many on each side of it.") \
    X(AREA_BURST, "burst", "All within this of the user, but for its own tile.") \
    X(AREA_BLAST, "blast", "All within this of the tile aimed at.") \
    X(AREA_CROSS, "cross", "The tile aimed at, and so many in each of the four directions.") \
    X(AREA_RAIN, "rain", "A blast with gaps. It always hits the tile aimed at, and spares one beside it.") \
    X(AREA_CONNECTED, "connected", "The tile aimed at, and all of its terrain that joins it within this.") \
    X(AREA_RUN, "run", "Up to so many free tiles straight ahead. Its end is where a leap lands.") \
    X(AREA_JUMP, "jump", "The farthest free tile straight ahead within this, through walls.") \
    X(AREA_FLOOR, "floor", "The whole floor.")
typedef enum { AREAS(AS_ENUM) AREA_NONE } AreaKind;

/* It runs from the user toward the aim, so a weapon of this shape strikes from afar. */
static inline bool area_is_straight(AreaKind kind)
{
    return kind == AREA_LINE || kind == AREA_BOLT;
}

#define PICKS(X) X(PICK_ALL, "all") X(PICK_RANDOM, "random") X(PICK_NEAREST, "nearest") X(PICK_WEAKEST, "weakest")
typedef enum { PICKS(AS_ENUM) } Pick;
extern const char *const PICK_NAMES[];

typedef struct {
    AreaKind kind;
    ByLevel size;
    int radius, cover_percent;
    bool given, through_walls, straight;
    Pick pick;
} Area;

#define COSTS(X) X(COST_HP, "hp") X(COST_MP, "mp") X(COST_GOLD, "gold") X(COST_COUNTER, "counter") X(COST_ITEM, "item")
typedef enum { COSTS(AS_ENUM) } CostKind;

typedef struct {
    CostKind kind;
    int entry;
    ByLevel amount;
} Cost;

/* An ability as the rules write it. Its owner may add a range and a cooldown. */
typedef struct {
    int like; /* a move, whose area and steps it takes */
    Slice area, cost, only_if, steps;
    Side affects;
    int windup, time;
} Script;

/* The same with a range of its own, as an item's use or a melee blow. */
typedef struct {
    Script script;
    ByLevel range;
} RangedScript;

/* What a monster, a skill, an item, an effect or a tile brings beside its plain modifiers. */
typedef struct {
    Slice bonuses;
    Slice hooks[TRIGGER_COUNT];
} Powers;

#define TACTICS(X) \
    X(TACTIC_ATTACK, "attack", "Strike or shoot its foe, if in reach.") \
    X(TACTIC_APPROACH, "approach", "Step toward its foe.") \
    X(TACTIC_KEEP_AWAY, "keep_away", "Step away, if its foe is nearer than this.") \
    X(TACTIC_LINE_UP, "line_up", "Step into its foe's row or column.") \
    X(TACTIC_FOLLOW, "follow", "Step toward the nearest friend in sight, if that is farther than this.") \
    X(TACTIC_CAST, "cast", \
      "Use this move, if it is ready and would reach. One that affects friends is aimed at the most hurt.") \
    X(TACTIC_SPECIAL, "special", "Use one of the kind's moves at random. They share a cooldown.") \
    X(TACTIC_DO, "do", "Take these steps, with its foe as the target.") \
    X(TACTIC_WANDER, "wander", "Walk on, with a turning now and then.") \
    X(TACTIC_GO_HOME, "go_home", "Step toward where it began, if it is elsewhere.") \
    X(TACTIC_WAIT, "wait", "Do nothing.")
typedef enum { TACTICS(AS_ENUM) } TacticKind;
extern const char *const TACTIC_NAMES[];

/* One line of a monster's behaviour. */
typedef struct {
    TacticKind kind;
    bool given;
    int number, move, chance;
    Slice steps, only_if;
} Tactic;

static inline unsigned bit(int64_t place)
{
    return 1U << (unsigned)place;
}

#define FOR_EACH_IN(place, slice) for (int place = (slice).first; place < (slice).first + (slice).count; place++)
