/* Bytes as one line of printable ASCII, which a mail program may wrap and quote: MARK, base64, a colon, a checksum. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#define ARMOR_MARK "dxpack1:"

enum { MAX_ARMOR_BYTES = 1 << 20 };

void armor_write(Bytes bytes, Buffer *out);

/* Whether there is such a line in the text, of this or any other version, sound or not. */
bool armor_is_in(Bytes text);

/* Passes over whatever comes before and after the line, and further copies of it. The error has no place. */
bool armor_read(Bytes text, Buffer *bytes, Error *error);
