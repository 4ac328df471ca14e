#include "text/ground.h"

static void add_figures(Ground *ground, const json_t *figures)
{
    const json_t *flags = json_at(figures, "is");

    if (json_at(figures, "drawn_as"))
        ground->drawn_as = json_text(figures, "drawn_as")[0];
    ground->door |= json_at(figures, "opens_to") != NULL;
    ground->locked |= ground->door && json_at(figures, "key");
    ground->blocks |= ground->door || json_lists(flags, TERRAIN_FLAG_NAMES[TERRAIN_BLOCKS_STEP]);
    ground->perilous |= json_lists(flags, TERRAIN_FLAG_NAMES[TERRAIN_PERILOUS]);
    ground->trap |= json_lists(flags, TERRAIN_FLAG_NAMES[TERRAIN_TRAP]);
    ground->side_stairs |= json_at(figures, "leads_to") || json_at(figures, "leads_to_arena");
    ground->tall |= json_lists(flags, TERRAIN_FLAG_NAMES[TERRAIN_TALL]);
    ground->deliberate |= json_lists(flags, TERRAIN_FLAG_NAMES[TERRAIN_DELIBERATE]);
    ground->rough |= json_amount(figures, "time") > TURN_COST || json_at(figures, "effect");
}

void grounds_read(Grounds *grounds, const json_t *legend)
{
    const char *id = NULL;
    json_t *entry = NULL;

    *grounds = (Grounds){
        .of = {
            [TILE_WALL].blocks = true, [TILE_TRAP].trap = true, [TILE_WATER].rough = true, [TILE_RUBBLE].rough = true}};
    json_object_foreach (json_at(legend, "tiles"), id, entry) {
        Ground *ground = &grounds->of[(unsigned char)legend_glyph(legend, "tiles", id)];

        ground->id = id;
        ground->style = entry_style(entry);
        add_figures(ground, legend_figures(legend, "tiles", id));
    }
}

char grounds_glyph(const Grounds *grounds, char tile)
{
    const char drawn_as = grounds->of[(unsigned char)tile].drawn_as;

    return (char)(drawn_as > ' ' && drawn_as <= '~' ? drawn_as : tile);
}
