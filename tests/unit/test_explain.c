/* Bots play each game twice over, with and without explanations. EXPLAINED_RUNS=200 is the full sample. */
#include "support.h"

#include "bot/bot.h"
#include "model/explanation.h"
#include "play/view/observe.h"

#include <stdlib.h>

/* Short of the full sample, only the start of each run. */
enum { SAMPLE_RUNS = 2, SAMPLE_COMMANDS = 600, MOST_COMMANDS = 50000 };

typedef struct {
    long blows, modifiers, as_begun;
} Seen;

static Amount sum_of(const Adjustments *adjustments, Seen *seen)
{
    Amount sum = 0;

    for (int i = 0; i < adjustments->count; i++) {
        const Adjustment *adjustment = &adjustments->list[i];

        assert_true(adjustment->source.entry || (adjustment->source.name && *adjustment->source.name));
        sum += adjustment->change;
        seen->modifiers++;
        seen->as_begun += strcmp(adjustment->name, "as_begun") == 0;
    }
    return sum;
}

static void check_why(const Why *why, const Event *event, Seen *seen)
{
    assert_int_equal(why->raw + sum_of(&why->to_damage, seen), event->amount);
    if (why->dice_count) {
        Amount margin = sum_of(&why->to_hit, seen) - why->needs;

        for (int i = 0; i < why->dice_count; i++)
            margin += why->dice[i];
        assert_int_equal(margin, why->rolls[0].number);
        assert_int_equal(margin < 0, event->type == EVENT_DODGE);
    }
}

static void check_events(const Events *events, Seen *seen)
{
    const Explanation *explanation = events->explanation;
    int unexplained = 0;

    for (int i = 0; i < events->count; i++) {
        const EventType type = events->list[i].type;
        unexplained += type == EVENT_HIT || type == EVENT_HURT || type == EVENT_DODGE || type == EVENT_SUFFER ||
                       type == EVENT_TRAP;
    }
    seen->blows += unexplained;
    for (int i = 0; i < explanation->why_count; i++)
        if (explanation->whys[i]->event != ABSENT) {
            check_why(explanation->whys[i], &events->list[explanation->whys[i]->event], seen);
            unexplained--;
        }
    assert_int_equal(unexplained, 0);
}

/* The seeds take the kits in turn. */
static Session *begin_with_kit(Ruleset *ruleset, uint64_t number, bool explains)
{
    const int kits = rules_count(&ruleset->rules, CATALOG_KITS);
    const Seed seed = seed_from_number(number);
    Session *session = session_new(ruleset);
    Error error;

    session->kit = kits ? 1 + (int)(number % (uint64_t)kits) : 0;
    session->explains = explains;
    assert_true(session_begin(session, &seed, NULL, &error));
    return session;
}

static void play_both(Ruleset *ruleset, uint64_t seed, int commands, Seen *seen)
{
    Session *plain = begin_with_kit(ruleset, seed, false);
    Session *explained = begin_with_kit(ruleset, seed, true);
    BotScratch *scratch = allocate(sizeof *scratch);
    Bot bot = bot_start(POLICY_HABIT, WITHOUT_NOTHING, seed, scratch);
    Error error;

    bot.events = &plain->game->events;
    for (int i = 0; i < commands && !session_is_over(plain); i++) {
        game_view(plain->game, VIEW_DETAILED | VIEW_SHEET, plain->view);
        const Command command = bot_decide(&bot, plain->view);

        assert_true(session_command(plain, command, &error) && session_command(explained, command, &error));
        assert_int_equal(session_hash(plain), session_hash(explained));
        check_events(&explained->game->events, seen);
    }
    bot_scratch_clear(scratch);
    free(scratch);
    session_free(plain);
    session_free(explained);
}

static void every_blow_adds_up_and_no_hash_changes(void **name)
{
    const char *wanted = getenv("EXPLAINED_RUNS");
    const uint64_t runs = wanted ? strtoull(wanted, NULL, 10) : SAMPLE_RUNS;
    Error error;
    Ruleset *ruleset = ruleset_open(*name, &error);
    Seen seen = {0};

    for (uint64_t seed = 1; seed <= runs; seed++)
        play_both(ruleset, seed, wanted ? MOST_COMMANDS : SAMPLE_COMMANDS, &seen);
    print_message("%s: %ld blows, %ld modifiers, %ld as_begun\n", ruleset->id, seen.blows, seen.modifiers,
                  seen.as_begun);
    assert_true(seen.blows > 20 && seen.modifiers > 0);
    /* That modifier is what no present source accounts for, so it must not be where a forgotten one hides. */
    assert_true(seen.as_begun * 20 < seen.blows);
    ruleset_free(ruleset);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_blow_adds_up_and_no_hash_changes, "classic"),
        cmocka_unit_test_prestate(every_blow_adds_up_and_no_hash_changes, "expedition"),
        cmocka_unit_test_prestate(every_blow_adds_up_and_no_hash_changes, "delve"),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
