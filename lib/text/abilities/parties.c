/* What the sentences call those whom they are about. */
#include "text/abilities/wording.h"

typedef enum { AS_SUBJECT, AS_OBJECT, AS_OWNER } Role;

static const char *const NAMES[][3] = {
    [PARTY_YOU] = {A_("you"), A_("you"), A_("your")},
    [PARTY_MONSTER] = {A_("it"), A_("itself"), A_("its")},
    [PARTY_BEARER] = {A_("the bearer"), A_("the bearer"), A_("the bearer's")},
    [PARTY_VISITOR] = {A_("they"), A_("them"), A_("their")},
    [PARTY_TARGET] = {A_("the target"), A_("the target"), A_("the target's")},
    [PARTY_ATTACKER] = {A_("the attacker"), A_("the attacker"), A_("the attacker's")},
    [PARTY_TILE] = {A_("whoever is there"), A_("whoever is there"), A_("their")},
    [PARTY_FOE] = {A_("its foe"), A_("its foe"), A_("its foe's")},
};

bool party_is_plural(Party party)
{
    return party == PARTY_YOU || party == PARTY_VISITOR;
}

Party party_named(Teller teller, const char *who, Party otherwise)
{
    if (strcmp(who, "self") == 0)
        return teller.self;
    if (strcmp(who, "target") == 0)
        return teller.target;
    return strcmp(who, "player") == 0 ? PARTY_YOU : otherwise;
}

bool say_party(Teller teller, const char *gap)
{
    const bool obvious = teller.subject == PARTY_TARGET || teller.subject == PARTY_VISITOR;
    const bool is_pronoun = teller.subject == PARTY_YOU || teller.subject == PARTY_MONSTER;
    const Party other = teller.subject == teller.self ? teller.target : teller.self;
    const struct {
        const char *gap, *name;
    } gaps[] = {
        {"who", NAMES[teller.subject][AS_SUBJECT]},
        {"whom", NAMES[teller.subject][AS_OBJECT]},
        {"whose", NAMES[teller.subject][AS_OWNER]},
        {"whom_else", obvious ? "" : NAMES[teller.subject][AS_OBJECT]},
        {"their", NAMES[is_pronoun ? teller.subject : PARTY_VISITOR][AS_OWNER]},
        {"other", NAMES[other][other == PARTY_MONSTER ? AS_SUBJECT : AS_OBJECT]},
        {"users", NAMES[teller.self][AS_OWNER]},
    };

    for (int i = 0; i < COUNT_OF(gaps); i++)
        if (strcmp(gaps[i].gap, gap) == 0) {
            say(teller, gaps[i].name, NULL);
            return true;
        }
    return false;
}
