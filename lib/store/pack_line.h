/* Bytes as one line of printable ASCII, which a mail program may wrap and quote: MARK, base64, a colon, a checksum. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#define PACK_MARK "dxpack1:"

enum { MAX_PACK_TEXT_BYTES = 1 << 20 };

void pack_line_write(Bytes bytes, Buffer *out);

/* Whether there is such a line in the text, of this or any other version, sound or not. */
bool pack_line_is_in(Bytes text);

/* Passes over whatever comes before and after the line, and further copies of it. The error has no place. */
bool pack_line_read(Bytes text, Buffer *bytes, Error *error);
