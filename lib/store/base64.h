/* Base64 without padding. */
#pragma once

#include "base/buffer.h"

void base64_encode(Bytes bytes, Buffer *out);

/* The count of digits at the start of the text. */
size_t base64_span(const char *text);

/* Decodes those. */
void base64_decode(const char *text, Buffer *bytes);
