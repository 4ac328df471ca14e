#include "play/view/forecast.h"
#include "support.h"

static Ruleset *classic, *expedition, *delve;

static void saving_at_any_turn_changes_nothing(void **state)
{
    Session *straight = begin(*state, 3, hero_for(*state));
    Session *saved = reload(straight);
    Random random = {3};
    int choices = 0;

    while (straight->game->floor.number < 12 && straight->game->run.seq < 5000) {
        const Command command = wander(straight, &random);

        play(straight, command);
        play(saved, command);
        /* A save holds its rules, and those that offer a skill on every floor are large. */
        if (!straight->game->rules->learning.every_floor || straight->game->run.seq % 16 == 0) {
            Session *loaded = reload(saved);

            session_free(saved);
            saved = loaded;
        }
        assert_int_equal(session_hash(saved), session_hash(straight));
        choices += session_mode(saved) == MODE_CHOOSE;
    }
    if (straight->game->rules->learning.every_floor)
        assert_in_range(choices, 4, 11);
    else
        assert_int_equal(choices, 1);
    session_free(saved);
    session_free(straight);
}

static void auto_moves_equal_their_single_steps_and_avoid_traps(void **state)
{
    int auto_moves = 0;

    for (uint64_t seed = 1; seed <= 20; seed++) {
        Session *hasty = begin(*state, seed, HERO);
        Session *patient = begin(*state, seed, HERO);
        Random random = {seed};

        for (int i = 0; i < 400 && !session_is_over(hasty); i++) {
            const Command command = wander(hasty, &random);
            const bool auto_move =
                command.verb == VERB_EXPLORE || command.verb == VERB_TRAVEL || command.verb == VERB_REST;

            play(hasty, command);
            if (!auto_move)
                play(patient, command);
            for (int e = 0; auto_move && e < hasty->game->events.count; e++) {
                const Event *event = &hasty->game->events.list[e];
                assert_int_not_equal(event->type, EVENT_TRAP);
                if (event->type == EVENT_MOVE || event->type == EVENT_WAIT || event->type == EVENT_STUNNED)
                    play(patient, event->type != EVENT_MOVE
                                      ? command_of(VERB_WAIT)
                                      : command_toward(VERB_MOVE, direction_toward(event->from, event->at)));
            }
            assert_int_equal(session_hash(hasty), session_hash(patient));
            auto_moves += auto_move;
        }
        session_free(hasty);
        session_free(patient);
    }
    assert_true(auto_moves > 1000);
}

static bool has_event(const Game *game, EventType type)
{
    for (int i = 0; i < game->events.count; i++)
        if (game->events.list[i].type == type)
            return true;
    return false;
}

static bool covers(const Preview *preview, Point point)
{
    for (int i = 0; i < preview->tile_count; i++)
        if (point_equal(preview->tiles[i], point))
            return preview->lands_unseen;
    return false;
}

static Amount previewed(const Preview *preview, int id)
{
    for (int i = 0; i < preview->target_count; i++)
        if (preview->targets[i].id == id)
            return preview->targets[i].damage;
    return -1;
}

/* Returns the number of blows compared. */
static int compare_blows(Session *session, Command command)
{
    static Forecast forecasts[MAX_ENEMIES];
    static Preview preview;
    const Game *game = session->game;
    int compared = 0;

    for (int i = 0; i < game->floor.enemy_count; i++)
        forecasts[game->floor.enemies[i].id] = forecast_fight(game, &game->floor.enemies[i]);
    if (game_preview(game, &command, &preview) != ACCEPTED) {
        play(session, command);
        return 0;
    }
    play(session, command);
    /* A new level or effect changes the player's defence before the enemies act. */
    const bool changed =
        has_event(game, EVENT_LEVEL_UP) || has_event(game, EVENT_EFFECT_START) || has_event(game, EVENT_PICKUP);

    for (int i = 0; i < game->events.count; i++) {
        const Event *event = &game->events.list[i];
        const Forecast *forecast = &forecasts[event->enemy];
        if (event->type == EVENT_HIT && !event->unseen)
            assert_int_equal(event->amount, previewed(&preview, event->enemy));
        if (event->type == EVENT_HIT && event->by != BY_SKILL)
            assert_int_equal(event->amount, event->by == BY_MELEE ? forecast->melee : forecast->shot);
        if (event->type == EVENT_HURT && !changed)
            assert_int_equal(event->amount, forecast->hurts);
        if (event->type == EVENT_MOVE)
            assert_true(preview.lands ? point_equal(event->at, preview.landing) : covers(&preview, event->at));
        compared += event->type == EVENT_HIT || event->type == EVENT_HURT;
    }
    return compared;
}

static void each_forecast_and_preview_equals_the_blow_that_follows(void **state)
{
    int compared = 0;

    for (uint64_t seed = 1; seed <= 20; seed++) {
        Session *session = begin(*state, seed, HERO);
        Random random = {seed};

        for (int i = 0; i < 1500 && !session_is_over(session); i++)
            compared += compare_blows(session, wander(session, &random));
        session_free(session);
    }
    assert_true(compared > 5000);
}

int main(void)
{
    classic = rules_of("{\"extends\":\"classic\"}");
    expedition = rules_of("{\"extends\":\"expedition\"}");
    /* Its monsters push, and spikes would take a share of any hero's HP. */
    delve = rules_of("{\"extends\":\"delve\",\"floors\":{\"trap_percent\":0}}");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(saving_at_any_turn_changes_nothing, classic),
        cmocka_unit_test_prestate(auto_moves_equal_their_single_steps_and_avoid_traps, classic),
        cmocka_unit_test_prestate(saving_at_any_turn_changes_nothing, expedition),
        cmocka_unit_test_prestate(auto_moves_equal_their_single_steps_and_avoid_traps, expedition),
        cmocka_unit_test_prestate(saving_at_any_turn_changes_nothing, delve),
        cmocka_unit_test_prestate(each_forecast_and_preview_equals_the_blow_that_follows, classic),
    };

    map_large_blocks();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
