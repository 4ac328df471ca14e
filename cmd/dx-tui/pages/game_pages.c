/* The pages that open over a game. */
#include "dx-tui/ui.h"

#include "text/sheet.h"
#include "text/story.h"

static void fill_page(const Ui *ui, Page *page)
{
    switch (ui->screen) {
    case SCREEN_SHEET:
        page->title = printable(_("Character"));
        sheet_character(&ui->scene, &page->lines);
        break;
    case SCREEN_LOG:
        page->title = printable(_("Messages"));
        page->from_end = true;
        for (int i = 0; i < ui->log.count; i++)
            lines_add(&page->lines, ui->log.messages[i].style & ~(Style)MINOR, log_text(&ui->log.messages[i]).text);
        break;
    case SCREEN_SETTINGS:
        page->title = printable(_("Settings"));
        settings_describe(ui->settings, &page->lines);
        break;
    case SCREEN_STORY:
        page->title = printable(_("Story"));
        tell_story(&ui->scene, &page->lines);
        break;
    case SCREEN_PACK:
    case SCREEN_ITEM:
    case SCREEN_USE_ON:
    case SCREEN_CRAFT:
        ui_make_pack_page(ui, page);
        break;
    default:
        make_help(&ui->settings->keymap, ui->scene.legend, page);
    }
}

void ui_make_page(const Ui *ui, Page *page)
{
    const KeyAction opener = ui->screen == SCREEN_SETTINGS ? DO_SETTINGS
                             : ui->screen == SCREEN_CRAFT  ? DO_CRAFT
                                                           : DO_PACK;

    fill_page(ui, page);
    hotkeys_avoid(&page->lines, &ui->settings->keymap, PAGE_ACTIONS | ACTION_BIT(opener));
}
