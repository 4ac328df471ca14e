#include "text/abilities/wording.h"

static const Wording TACTIC_WORDS[] = {
    {"attack", "", A_("attacks")},
    {"approach", "", A_("closes in")},
    {"keep_away", "", A_("keeps {keep_away:distance} away")},
    {"line_up", "", A_("lines up with its foe")},
    {"follow", "", A_("stays within {follow:distance} of an ally")},
    {"cast", "", A_("uses {cast:moves}")},
    {"special", "", A_("uses one of its moves")},
    {"do", "", "{do:inner}"},
    {"wander", "", A_("wanders")},
    {"go_home", "", A_("goes back to its post")},
    {"wait", "", A_("waits")},
    {0},
};

static void say_tactic(Teller teller, const json_t *tactic)
{
    const size_t start = teller.out->length;

    say_row(teller, TACTIC_WORDS, kind_of(tactic), tactic);
    if (teller.out->length == start)
        return;
    if (json_at(tactic, "chance"))
        say_around(teller, start, A_("{text} ({chance}% chance)"), tactic);
    if (json_at(tactic, "if"))
        say_around(teller, start, A_("{text} if {if:all}"), tactic);
}

void say_behavior(Teller teller, const json_t *value)
{
    teller.target = PARTY_FOE;
    teller.in_hook = true;
    say_list(teller, value, say_tactic, JOIN_CLAUSES);
}
