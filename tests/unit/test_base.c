#include "base/utf8.h"
#include "support.h"
#include "json/writer.h"

static void scaling_is_exact_past_64_bits(void **state)
{
    (void)state;
    assert_int_equal(amount_scale(AMOUNT_MAX, AMOUNT_MAX - 1, AMOUNT_MAX), AMOUNT_MAX - 1);
    assert_int_equal(amount_scale(3000000000000000, 7000000000000, 9000000000000), 2333333333333333);
    assert_int_equal(amount_scale(AMOUNT_MAX, AMOUNT_MAX, 3), AMOUNT_MAX);
#ifdef __SIZEOF_INT128__
    Random random = {1};

    for (int i = 0; i < 100000; i++) {
        Amount terms[3];
        for (int term = 0; term < 3; term++) {
            const int shift = random_below(&random, 33);
            terms[term] = ((Amount)random_below(&random, 1 << 30) << shift) + 1;
        }
        const __int128 exact = (__int128)terms[0] * terms[1] / terms[2];
        assert_int_equal(fine_scale(terms[0], terms[1], terms[2]),
                         exact > AMOUNT_MAX * FINE ? AMOUNT_MAX * FINE : (Amount)exact);
    }
#endif
}

static void certain_outcomes_draw_nothing(void **state)
{
    Random random = {5};

    (void)state;
    assert_false(random_percent(&random, 0));
    assert_true(random_percent(&random, 100));
    assert_int_equal(random_below(&random, 1), 0);
    assert_int_equal(random_weighted(&random, (int[]){0, 7, 0}, 3), 1);
    assert_int_equal(random.state, 5);
}

static void text_is_written_as_jansson_writes_it(void **state)
{
    Buffer text = {0};
    Buffer ours = {0};
    Buffer theirs = {0};

    (void)state;
    for (int32_t character = 1; character < 0x11000; character++)
        if (character < 0xd800 || character > 0xdfff)
            utf8_add(&text, character);
    json_t *string = json_string(buffer_text(&text));

    put_text(&ours, buffer_text(&text));
    document_dump(string, &theirs);
    buffer_add_char(&theirs, ',');
    assert_string_equal(buffer_text(&ours), buffer_text(&theirs));
    json_decref(string);
    buffer_free(&text);
    buffer_free(&ours);
    buffer_free(&theirs);
}

static void states_are_written_as_jansson_writes_them(void **state)
{
    const StateOptions options = {.fields = EVERY_FIELD, .snapshots = true};
    Ruleset *ruleset = rules_of("{\"extends\":\"classic\"}");
    Session *session = begin(ruleset, 1, HERO);
    Random random = {1};
    Buffer ours = {0};
    Buffer theirs = {0};

    (void)state;
    for (int i = 0; i < 1000; i++, ours.length = theirs.length = 0) {
        state_write(session, &options, &ours);
        json_t *parsed = json_loads(buffer_text(&ours), JSON_REJECT_DUPLICATES, NULL);
        document_dump(parsed, &theirs);
        buffer_add_char(&theirs, '\n');
        assert_string_equal(buffer_text(&ours), buffer_text(&theirs));
        json_decref(parsed);
        play(session, wander(session, &random));
    }
    buffer_free(&ours);
    buffer_free(&theirs);
    session_free(session);
    ruleset_free(ruleset);
}

static void broken_utf8_and_controls_are_spelled_out(void **state)
{
    Buffer shown = {0};

    (void)state;
    utf8_add_printable(&shown, "é\x1b\xc2\x9b\xc0\xaf\xed\xa0\x80\xe5");
    assert_string_equal(buffer_text(&shown), "é\\x1b\\x9b\\xc0\\xaf\\xed\\xa0\\x80\\xe5");
    buffer_free(&shown);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scaling_is_exact_past_64_bits),
        cmocka_unit_test(certain_outcomes_draw_nothing),
        cmocka_unit_test(text_is_written_as_jansson_writes_it),
        cmocka_unit_test(states_are_written_as_jansson_writes_them),
        cmocka_unit_test(broken_utf8_and_controls_are_spelled_out),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
