#include "dx-tui/input/orders.h"

#include "text/risks.h"

void ui_send(Ui *ui, const char *command)
{
    if (risk_warning(&ui->scene, command).text[0]) {
        ui->pending = printable(command);
        ui->screen = SCREEN_CONFIRM;
    } else {
        ui->command = printable(command);
        ui->screen = SCREEN_PLAY;
    }
}

void ui_obey(Ui *ui, Order order)
{
    if (order.note)
        ui_note(ui, order.note);
    if (order.command.text[0])
        ui_send(ui, order.command.text);
}

void ui_preview(Ui *ui, const char *command)
{
    ui->command = phrase_with("preview {command}", "command", command, NULL);
}

Phrase command_in_direction(const char *verb, Direction direction)
{
    return phrase_with("{verb} {direction}", "verb", verb, "direction", DIRECTION_NAMES[direction], NULL);
}

Phrase command_of_attack(KeyAction action)
{
    if (action >= DO_SKILL_1 && action <= DO_SKILL_5)
        return phrase_with("skill {slot}", "slot", numeral(action - DO_SKILL_1 + 1).text, NULL);
    return printable(action == DO_FIRE ? "fire" : "");
}
