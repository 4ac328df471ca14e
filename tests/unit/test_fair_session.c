/* A fair session: nothing tells of a hidden monster, and no real turn is taken back. */
#include "support.h"

#include "play/play.h"

#include <string.h>

/* The player is at the left of "@#.", with a skill that reaches through the wall and one that leaps it. */
static Session *behind_a_wall(Ruleset *ruleset, bool fair, bool haunted)
{
    Session *session =
        begin(ruleset, 1, "{\"mp\":500,\"max_mp\":500,\"skills\":[{\"id\":\"firestorm\"},{\"id\":\"blink\"}]}");
    Floor *floor = &session->game->floor;

    floor_clear(floor, (Size){3, 1});
    memcpy(floor->map.tiles, ".#.", 3);
    floor->enemy_count = haunted;
    floor->enemies[0] = (Actor){.kind = 1, .at = {2, 0}, .hp = 999};
    game_enter_floor(session->game, (Point){0, 0});
    session->fair = fair;
    return session;
}

static Refusal say(Session *session, const char *line)
{
    Error error;

    assert_true(session_line(session, line, strlen(line), &error));
    return session->refusal;
}

static bool is_told_of(Ruleset *ruleset, bool fair, const char *line)
{
    StateOptions options = {0};
    Buffer replies[2] = {{0}};
    Error error;

    assert_true(state_pick_fields("error,actions,deadly,risks,preview", &options.fields, &error));
    for (int haunted = 0; haunted < 2; haunted++) {
        Session *session = behind_a_wall(ruleset, fair, haunted);

        say(session, line);
        state_write(session, &options, &replies[haunted]);
        session_free(session);
    }
    const bool told = strcmp(buffer_text(&replies[0]), buffer_text(&replies[1])) != 0;

    buffer_free(&replies[0]);
    buffer_free(&replies[1]);
    return told;
}

static void no_action_preview_or_refusal_tells_of_the_hidden(void **state)
{
    static const char *const LINES[] = {"state", "skill 1", "preview skill 1", "preview skill 2 east"};

    for (int i = 0; i < COUNT_OF(LINES); i++) {
        assert_true(is_told_of(*state, false, LINES[i]));
        assert_false(is_told_of(*state, true, LINES[i]));
    }
}

static void a_leap_onto_a_hidden_monster_costs_the_turn(void **state)
{
    Session *session = behind_a_wall(*state, true, true);

    assert_int_equal(say(session, "skill 2 east"), ACCEPTED);
    assert_int_equal(session->game->run.turn, 1);
    assert_int_equal(session->game->run.player.actor.at.x, 0);
    session_free(session);
}

static void only_a_guess_can_go_back(void **state)
{
    Session *session = behind_a_wall(*state, true, true);

    assert_int_equal(say(session, "snapshot"), REFUSED_UNFAIR);
    assert_int_equal(say(session, "keep 0"), REFUSED_UNFAIR);
    assert_int_equal(say(session, "imagine 1"), ACCEPTED);
    assert_int_equal(say(session, "keep 0"), ACCEPTED);
    assert_int_equal(say(session, "restore 0"), ACCEPTED);
    assert_int_equal(say(session, "snapshot"), REFUSED_UNFAIR);
    assert_int_equal(say(session, "wake"), ACCEPTED);
    assert_int_equal(say(session, "restore 0"), REFUSED_UNFAIR);
    session_free(session);
}

int main(void)
{
    Ruleset *ruleset = rules_of("{\"extends\":\"classic\"}");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(no_action_preview_or_refusal_tells_of_the_hidden, ruleset),
        cmocka_unit_test_prestate(a_leap_onto_a_hidden_monster_costs_the_turn, ruleset),
        cmocka_unit_test_prestate(only_a_guess_can_go_back, ruleset),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);

    ruleset_free(ruleset);
    return failed;
}
