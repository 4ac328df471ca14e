/* The pack and crafting, in words. Rows are keyed from `first_key`, or not at all if it is 0. */
#pragma once

#include "text/scene.h"

/* Its name, marks and count, and whether it is worn. */
Phrase describe_carried(const Scene *scene, const json_t *stack);
Phrase describe_room_in_pack(const Scene *scene);
/* `marks_worn` is for a list that is read line by line, far from its headings. */
void tell_pack(const Scene *scene, int first_key, bool marks_worn, Lines *lines);

/* An item's description and figures, beside those of what is worn in its place. */
void tell_item(const Scene *scene, const json_t *stack, Lines *lines);
void tell_recipes(const Scene *scene, int first_key, Lines *lines);

/* The id of the recipe on a row, from 0; or "". */
const char *recipe_at(const Scene *scene, int row);

/* Of an entry of the rulebook: the rows of a kind of gear alone, and the types of its blow. */
void tell_gear_figures(const json_t *figures, Lines *lines);
Phrase describe_damage_types(const json_t *figures);

/* False where a shot needs a bow, and the player holds none. */
bool scene_can_shoot(const Scene *scene);

/* Where shots are aimed as skills are, such as "arrow x3". Empty without a bow. */
Phrase describe_ammunition(const Scene *scene);

/* If the last command bought gear that is not yet worn, the command that equips it; or empty. */
Phrase command_to_equip_purchase(const Scene *scene);
