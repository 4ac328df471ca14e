#pragma once

#include "base/seed.h"
#include "model/floor.h"
#include "json/document.h"

void floor_write(const Rules *rules, const Seed *seed, const Floor *floor, Buffer *out);

/* `previous` numbers a floor that gives no number. The seed's text is empty if it gives none. Placement is not checked.
 */
bool floor_read(const Rules *rules, const Document *document, int previous, Floor *floor, Seed *seed, Error *error);
