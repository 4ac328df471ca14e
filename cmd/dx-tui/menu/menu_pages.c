#include "dx-tui/menu/menu.h"
#include "dx-tui/ui.h"
#include "text/describe.h"
#include "text/entries.h"
#include "text/sheet.h"
#include "text/story.h"
#include "text/usage.h"

static Phrase slot_summary(const json_t *slot)
{
    Phrase summary = entry_text(json_at(slot, "legend"), "name");

    if (json_at(slot, "damage"))
        return printable(_("this save cannot be opened"));
    phrase_list(&summary, phrase(NULL,
                                 levels_are_used(json_at(slot, "legend")) ? _("floor {floor}, level {player.level}")
                                                                          : _("floor {floor}"),
                                 slot)
                              .text);
    if (scene_is_nonstandard(&(Scene){.state = (json_t *)slot}))
        phrase_list(&summary, _("not standard"));
    return summary;
}

static void add_featured_games(const Menu *menu, Lines *lines)
{
    size_t places[MAX_FEATURED];
    const int count = menu_featured_games(menu, places);

    for (int i = 0; i < count && count > 1; i++) {
        const json_t *legend = json_at(json_array_get(menu->games, places[i]), "legend");

        lines_add_row(lines, FEATURED_KEYS[i], places[i] == menu->game ? YELLOW | BOLD : YELLOW,
                      phrase_with(menu->app->plain ? _("New game: {name}") : "  {name}", "name",
                                  entry_text(legend, "name").text, NULL)
                          .text,
                      entry_text(legend, "description").text, NULL);
    }
}

static void add_tutorial(const Menu *menu, Lines *lines)
{
    const json_t *legend = json_at(json_array_get(menu->games, (size_t)menu_tutorial(menu)), "legend");
    const bool is_new = menu_is_first_start(menu);

    lines_add_row(lines, 'l', is_new ? GREEN | BOLD : PLAIN, entry_text(legend, "name").text,
                  join_sentences(is_new ? _("New here?") : "", entry_text(legend, "description").text).text, NULL);
}

static void add_new_games(const Menu *menu, Lines *lines)
{
    const json_t *legend = json_at(menu_game(menu), "legend");
    Phrase next_game = entry_text(legend, "name");

    if (*menu->app->seed)
        phrase_list(&next_game, phrase_with(_("seed {seed}"), "seed", menu->app->seed, NULL).text);
    lines_add_row(lines, 'n', PLAIN, _("New game"), next_game.text, NULL);
    add_featured_games(menu, lines);
    if (menu_tutorial(menu) >= 0)
        add_tutorial(menu, lines);
    lines_add_row(lines, 'e', PLAIN, _("Enter a seed"), _("the same seed gives the same dungeon"), NULL);
    lines_add_row(lines, 't', PLAIN, _("Today's dungeon"), _("one seed a day, for everyone"), NULL);
    if (json_array_size(menu->games) > 1)
        lines_add_row(lines, 'g', PLAIN,
                      phrase_with(_("Game: {name}"), "name", entry_text(legend, "name").text, NULL).text,
                      _("change it, for a seed, today's or the records"), NULL);

    if (*menu_kit(menu) && !menu->app->kit_given && !json_at(legend, "teaches") &&
        (menu->kit || !menu_has_classes(menu)))
        lines_add_row(
            lines, 'i', PLAIN,
            phrase_with(_("Kit: {name}"), "name", legend_name(legend, "kits", menu_kit(menu)).text, NULL).text,
            entry_text(legend_entry(legend, "kits", menu_kit(menu)), "description").text, NULL);
}

static void make_main(const Menu *menu, Page *page)
{
    const json_t *own = menu->own_slot;
    const bool has_more_games = json_array_size(menu->games) > FEATURED_GAMES;
    const json_t *slot = NULL;
    Lines *lines = &page->lines;

    page->title = phrase_with(_("Dungeon Explorer {version}"), "version", DX_VERSION, NULL);
    page->footer = printable(_("Press a letter, or choose with Up, Down and Enter"));
    if (own)
        lines_add_row(lines, 'c', PLAIN, _("Continue"), slot_summary(own).text, NULL);
    add_new_games(menu, lines);
    JSON_EACH (slot, menu->other_slots)
        lines_add_row(lines, '1' + (int)slot_index, PLAIN, phrase(NULL, _("Continue \"{slot}\""), slot).text,
                      slot_summary(slot).text, NULL);
    if (has_more_games)
        lines_add_choice(lines, 'm', PLAIN, _("More games and mods"));
    if (own)
        lines_add_choice(lines, 'd', has_more_games ? BESIDE : PLAIN, _("Details of the save"));
    lines_add_choice(lines, 'r', own || has_more_games ? BESIDE : PLAIN, _("Records"));
    if (json_at(menu_game(menu), "legend.achievements"))
        lines_add_choice(lines, 'a', BESIDE, _("Achievements"));
    lines_add_choice(lines, 'o', json_at(menu_game(menu), "legend.achievements") && own ? BESIDE : PLAIN,
                     _("Settings"));
    if (!menu->app->plain)
        lines_add_choice(lines, '?', BESIDE, _("Help"));
    if (menu_game(menu))
        lines_add_choice(lines, '/', BESIDE, _("Reference"));
    lines_add_choice(lines, 'q', BESIDE, _("Quit"));
}

/* A mod that keeps the name of the game it extends is told from it by its id. */
static void make_games(const Menu *menu, Page *page)
{
    const json_t *game = NULL;

    page->title = printable(_("Games"));
    JSON_EACH (game, menu->games)
        if (menu_can_offer(menu, game))
            lines_add_row(&page->lines, PRESS_ROW + page->lines.count, PLAIN,
                          entry_text(json_at(game, "legend"), "name").text, printable(json_text(game, "rules")).text,
                          entry_text(json_at(game, "legend"), "description").text, NULL);
}

static void make_variants(const Menu *menu, Page *page)
{
    size_t places[MAX_VARIANTS];
    const int count = menu_variants(menu, places);

    page->title =
        phrase_with(_("New game: {name}"), "name", entry_text(json_at(menu_game(menu), "legend"), "name").text, NULL);
    for (int i = 0; i < count; i++) {
        const json_t *legend = json_at(json_array_get(menu->games, places[i]), "legend");
        lines_add_row(&page->lines, PRESS_ROW + i, PLAIN, entry_text(legend, "name").text,
                      entry_text(legend, "description").text, NULL);
    }
    lines_add(&page->lines, PLAIN, "");
    lines_add(&page->lines, FAINT, _("Each keeps records of its own."));
}

static Phrase list_kit(const json_t *legend, const char *id)
{
    const json_t *kit = legend_figures(legend, "kits", id);
    const Amount hp = amount_add(json_amount(legend, "rulebook.start.hp"), json_amount(kit, "gives.max_hp"));
    const json_t *part = NULL;
    Phrase list = phrase_with(_("{hp} HP"), "hp", numeral(hp).text, NULL);

    JSON_EACH (part, json_at(kit, "skills"))
        phrase_list(&list, legend_name(legend, "skills", json_text(part, "")).text);
    JSON_EACH (part, json_at(kit, "pack"))
        if (json_is_true(json_at(part, "worn")))
            phrase_list(&list, describe_item(&(Scene){.legend = (json_t *)legend}, part).text);
    return list;
}

static void add_kit_skills(const json_t *legend, const char *id, Lines *lines)
{
    const json_t *skill = NULL;

    JSON_EACH (skill, json_at(legend_figures(legend, "kits", id), "skills")) {
        if (skill_index == 0)
            lines_add_heading(lines, legend_name(legend, "kits", id).text);
        lines_add_row(lines, 0, CYAN, legend_name(legend, "skills", json_text(skill, "")).text,
                      entry_in_brief(legend, "skills", json_text(skill, ""), 1).text, NULL);
    }
}

static void make_kits(const Menu *menu, Page *page)
{
    const json_t *legend = json_at(menu_game(menu), "legend");
    const char *ids[MAX_ENTRIES + 1];
    const int count = menu_kits(menu, ids);

    page->title = phrase_with(_("{name}: choose a class"), "name", entry_text(legend, "name").text, NULL);
    for (int i = 0; i < count; i++) {
        lines_add_row(&page->lines, PRESS_ROW + i, PLAIN,
                      *ids[i] ? legend_name(legend, "kits", ids[i]).text : _("none"),
                      entry_text(legend_entry(legend, "kits", ids[i]), "description").text, NULL);
        lines_add_row(&page->lines, 0, FAINT, "", list_kit(legend, ids[i]).text, NULL);
    }
    if (!menu->app->plain)
        add_kit_skills(legend, ids[between(0, count - 1, menu->position.choice)], &page->lines);
}

static void make_seed_entry(const Menu *menu, Page *page)
{
    page->title = printable(_("Enter a seed"));
    page->footer = printable(_("Enter starts, Esc goes back"));
    lines_add(&page->lines, PLAIN, _("Type any text or number, of up to 64 characters."));
    if (!menu->app->plain)
        lines_add(&page->lines, BOLD, phrase_with("> {seed}_", "seed", menu->seed.bytes, NULL).text);
}

static void make_replacing(const Menu *menu, Page *page)
{
    page->title = printable(_("A run is in progress"));
    lines_add(&page->lines, PLAIN, slot_summary(menu->own_slot).text);
    lines_add_choice(&page->lines, 'n', PLAIN, _("Keep it."));
    lines_add_choice(&page->lines, 'y', PLAIN, _("Start a new game, and move that run to the history."));
}

static void make_damage(const json_t *slot, Page *page)
{
    page->title = printable(_("This save cannot be opened"));
    lines_add(&page->lines, RED, printable(json_text(slot, "damage")).text);
    lines_add(&page->lines, PLAIN, "");
    lines_add_choice(&page->lines, 'n', PLAIN, _("Leave the file as it is."));
    if (json_at(slot, "fallback"))
        lines_add_choice(
            &page->lines, 'y', PLAIN,
            phrase(
                NULL,
                _("Go back to floor {fallback.floor}, turn {fallback.turn}. The damaged file is kept in the history."),
                slot)
                .text);
}

static Phrase run_outcome(const json_t *legend, const json_t *run)
{
    return json_text_is(run, "outcome", "won") ? printable(_("victory")) : sheet_cause(legend, json_text(run, "cause"));
}

static Phrase run_seed(const json_t *run)
{
    Phrase seed = phrase(NULL, json_at(run, "daily") ? _("daily, {daily}") : "{seed}", run);

    if (json_is_false(json_at(run, "standard")))
        phrase_list(&seed, _("not standard"));
    return seed;
}

static void make_records(const Menu *menu, Page *page)
{
    const json_t *book = menu_records(menu);
    const json_t *legend = json_at(menu_game(menu), "legend");
    json_t *runs = menu_ranked_runs(menu);
    json_t *run = NULL;

    page->title = phrase_with(_("Records: {name}"), "name", entry_text(legend, "name").text, NULL);
    if (json_at(book, "totals"))
        lines_add_row(
            &page->lines, 0, PLAIN, _("in all"),
            phrase(NULL, _("runs {runs}, victories {wins}, kills {kills}, turns {turns}"), json_at(book, "totals"))
                .text,
            NULL);
    lines_add_row(&page->lines, 0, PLAIN, _("deepest floor"), numeral(json_amount(book, "deepest_floor")).text, NULL);
    if (levels_are_used(legend))
        lines_add_row(&page->lines, 0, PLAIN, _("highest level"), numeral(json_amount(book, "highest_level")).text,
                      NULL);
    lines_add_row(&page->lines, 0, PLAIN, _("most kills in a run"),
                  sheet_counts(legend, "enemies", json_at(book, "most_kills")).text, NULL);
    lines_add_heading(&page->lines,
                      json_array_size(runs) ? _("The best runs. Pick one to watch it.") : _("No run has ended yet."));
    if (json_array_size(runs) && !menu->app->plain)
        lines_add_row(&page->lines, 0, FAINT, _("score"), _("reached"), _("ended by"), _("seed"), NULL);
    JSON_EACH (run, runs)
        lines_add_row(
            &page->lines, PRESS_ROW + (int)run_index, PLAIN, numeral(json_amount(run, "score")).text,
            phrase(NULL, levels_are_used(legend) ? _("floor {floor}, level {level}") : _("floor {floor}"), run).text,
            run_outcome(legend, run).text, run_seed(run).text, NULL);
    json_decref(runs);
}

void menu_make_page(const Menu *menu, Page *page)
{
    switch (menu->screen) {
    case MENU_MAIN:
        make_main(menu, page);
        break;
    case MENU_SEED:
        make_seed_entry(menu, page);
        break;
    case MENU_GAMES:
        make_games(menu, page);
        break;
    case MENU_VARIANTS:
        make_variants(menu, page);
        break;
    case MENU_KITS:
        make_kits(menu, page);
        break;
    case MENU_REPLACE:
        make_replacing(menu, page);
        break;
    case MENU_DAMAGE:
        make_damage(menu->slot, page);
        break;
    case MENU_FAULT:
        page->title = printable(_("This game cannot be loaded"));
        lines_add(&page->lines, RED, menu->fault.text);
        break;
    case MENU_DETAILS:
        page->title = printable(_("Details of the save"));
        sheet_character(&(Scene){.state = (json_t *)menu->slot, .legend = json_at(menu->slot, "legend")}, &page->lines);
        break;
    case MENU_RECORDS:
        make_records(menu, page);
        break;
    case MENU_ACHIEVEMENTS:
        page->title = printable(_("Achievements"));
        tell_achievements(json_at(menu_game(menu), "legend"), json_at(menu_records(menu), "achievements"),
                          &page->lines);
        break;
    case MENU_SETTINGS:
        page->title = printable(_("Settings"));
        settings_describe(&menu->app->settings, &page->lines);
        break;
    case MENU_REFERENCE:
        page->title = phrase_with(_("Reference: {name}"), "name",
                                  entry_text(json_at(menu_game(menu), "legend"), "name").text, NULL);
        reference_answer(json_at(menu_game(menu), "legend"), 1, menu->query.text, &page->lines);
        break;
    case MENU_HELP:
        make_help(&menu->app->settings.keymap, json_at(menu_game(menu), "legend"), page);
    }
}
