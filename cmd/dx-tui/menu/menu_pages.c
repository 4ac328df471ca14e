#include "dx-tui/menu/menu.h"
#include "dx-tui/ui.h"
#include "model/figures.h"
#include "text/sheet.h"
#include "text/story.h"

enum { MAX_RANKED = 99 };

static const json_t *chosen_game(const Menu *menu)
{
    return json_array_get(menu->games, menu->game);
}

static const json_t *chosen_records(const Menu *menu)
{
    json_t *books = json_at(menu->records, "rules");

    return chosen_game(menu) ? json_object_get(books, json_text(chosen_game(menu), "rules"))
                             : json_object_iter_value(json_object_iter(books));
}

const char *menu_kit(const Menu *menu)
{
    const json_t *rulebook = json_at(chosen_game(menu), "legend.rulebook");
    const char *unlocked[MAX_ENTRIES + 1] = {json_text(rulebook, "start.kit")};
    const char *id = NULL;
    json_t *kit = NULL;
    int count = 1;

    json_object_foreach (json_at(rulebook, "kits"), id, kit)
        if (strcmp(id, unlocked[0]) != 0 && count <= MAX_ENTRIES &&
            (!json_at(kit, "unlocked_by") ||
             json_lists(json_at(chosen_records(menu), "achievements"), json_text(kit, "unlocked_by"))))
            unlocked[count++] = id;
    return unlocked[menu->kit % count];
}

json_t *menu_ranked_runs(const Menu *menu)
{
    json_t *ranked = json_array();
    json_t *run = NULL;

    JSON_EACH (run, json_at(chosen_records(menu), "runs")) {
        size_t place = json_array_size(ranked);
        while (place > 0 && json_amount(json_array_get(ranked, place - 1), "score") < json_amount(run, "score"))
            place--;
        json_array_insert(ranked, place, run);
        json_array_remove(ranked, MAX_RANKED);
    }
    return ranked;
}

static Phrase slot_summary(const json_t *slot)
{
    Phrase summary = entry_text(json_at(slot, "legend"), "name");

    if (json_at(slot, "damage"))
        return printable(_("this save cannot be opened"));
    phrase_list(&summary, phrase(NULL, _("floor {floor}, level {player.level}"), slot).text);
    if (scene_is_nonstandard(&(Scene){.state = (json_t *)slot}))
        phrase_list(&summary, _("not standard"));
    return summary;
}

static void add_title(Lines *lines)
{
    lines_add(lines, FAINT, "#########################");
    lines_add(lines, YELLOW | BOLD, "#..@....e......$......>.#");
    lines_add(lines, FAINT, "#########################");
    lines_add(lines, PLAIN, "");
}

static void add_new_games(const Menu *menu, Lines *lines)
{
    const json_t *legend = json_at(chosen_game(menu), "legend");
    lines_add_row(lines, 'n', PLAIN, _("New game"),
                  *menu->app->seed ? phrase_with(_("seed {seed}"), "seed", menu->app->seed, NULL).text : "", NULL);
    lines_add_row(lines, 'e', PLAIN, _("Enter a seed"), _("the same seed gives the same dungeon"), NULL);
    lines_add_row(lines, 't', PLAIN, _("Today's dungeon"), _("one seed a day, for everyone"), NULL);
    if (json_array_size(menu->games) > 1)
        lines_add_row(lines, 'g', PLAIN,
                      phrase_with(_("Game: {name}"), "name", entry_text(legend, "name").text, NULL).text,
                      entry_text(legend, "description").text, NULL);
    if (json_array_size(menu->games) > MAX_CYCLED_GAMES)
        lines_add_choice(lines, 'm', PLAIN, _("More games and mods"));
    if (*menu_kit(menu))
        lines_add_row(
            lines, 'i', PLAIN,
            phrase_with(_("Kit: {name}"), "name", legend_name(legend, "kits", menu_kit(menu)).text, NULL).text,
            entry_text(legend_entry(legend, "kits", menu_kit(menu)), "description").text, NULL);
}

static void make_main(const Menu *menu, Page *page)
{
    const json_t *own = menu->own_slot;
    const json_t *slot = NULL;
    Lines *lines = &page->lines;

    page->title = phrase_with(_("Dungeon Explorer {version}"), "version", DX_VERSION, NULL);
    page->footer = printable(_("Press a letter, or choose with Up, Down and Enter"));
    if (!menu->app->plain)
        add_title(lines);
    if (own)
        lines_add_row(lines, 'c', PLAIN, _("Continue"), slot_summary(own).text, NULL);
    add_new_games(menu, lines);
    JSON_EACH (slot, menu->other_slots)
        lines_add_row(lines, '1' + (int)slot_index, PLAIN, phrase(NULL, _("Continue \"{slot}\""), slot).text,
                      slot_summary(slot).text, NULL);
    if (own)
        lines_add_choice(lines, 'd', PLAIN, _("Details of the save"));
    lines_add_choice(lines, 'r', PLAIN, _("Records"));
    if (json_at(chosen_game(menu), "legend.achievements"))
        lines_add_choice(lines, 'a', PLAIN, _("Achievements"));
    lines_add_choice(lines, 'o', PLAIN, _("Settings"));
    if (!menu->app->plain)
        lines_add_choice(lines, '?', PLAIN, _("Help"));
    lines_add_choice(lines, 'q', PLAIN, _("Quit"));
}

/* A mod that keeps the name of the game it extends is told from it by its id. */
static void make_games(const Menu *menu, Page *page)
{
    const json_t *game = NULL;

    page->title = printable(_("Games"));
    JSON_EACH (game, menu->games)
        lines_add_row(&page->lines, PRESS_ROW + (int)game_index, PLAIN,
                      entry_text(json_at(game, "legend"), "name").text, printable(json_text(game, "rules")).text,
                      entry_text(json_at(game, "legend"), "description").text, NULL);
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
    const json_t *book = chosen_records(menu);
    const json_t *legend = json_at(chosen_game(menu), "legend");
    json_t *runs = menu_ranked_runs(menu);
    json_t *run = NULL;

    page->title = phrase_with(_("Records: {name}"), "name", entry_text(legend, "name").text, NULL);
    lines_add_row(&page->lines, 0, PLAIN, _("deepest floor"), numeral(json_amount(book, "deepest_floor")).text, NULL);
    lines_add_row(&page->lines, 0, PLAIN, _("highest level"), numeral(json_amount(book, "highest_level")).text, NULL);
    lines_add_row(&page->lines, 0, PLAIN, _("most kills in a run"),
                  sheet_counts(legend, "enemies", json_at(book, "most_kills")).text, NULL);
    lines_add_heading(&page->lines,
                      json_array_size(runs) ? _("The best runs. Pick one to watch it.") : _("No run has ended yet."));
    if (json_array_size(runs) && !menu->app->plain)
        lines_add_row(&page->lines, 0, FAINT, _("score"), _("reached"), _("ended by"), _("seed"), NULL);
    JSON_EACH (run, runs)
        lines_add_row(&page->lines, PRESS_ROW + (int)run_index, PLAIN, numeral(json_amount(run, "score")).text,
                      phrase(NULL, _("floor {floor}, level {level}"), run).text, run_outcome(legend, run).text,
                      run_seed(run).text, NULL);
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
    case MENU_REPLACE:
        make_replacing(menu, page);
        break;
    case MENU_DAMAGE:
        make_damage(menu->slot, page);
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
        tell_achievements(json_at(chosen_game(menu), "legend"), json_at(chosen_records(menu), "achievements"),
                          &page->lines);
        break;
    case MENU_SETTINGS:
        page->title = printable(_("Settings"));
        settings_describe(&menu->app->settings, &page->lines);
        break;
    case MENU_HELP:
        make_help(&menu->app->settings.keymap, json_at(chosen_game(menu), "legend"), page);
    }
}
