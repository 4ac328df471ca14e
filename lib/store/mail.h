/* Undoes what mail programs and editors do to a long word of printable ASCII. */
#pragma once

#include "base/buffer.h"

/* The text as one word, followed by whatever it holds in base64, if it is a mail. The caller frees it. */
Buffer mail_unwrap(Bytes text);
