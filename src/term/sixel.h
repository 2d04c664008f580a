/* Images in DEC's sixel format. */
#ifndef FJELL_TERM_SIXEL_H
#define FJELL_TERM_SIXEL_H

#include "base/buffer.h"
#include "base/canvas.h"
#include "term/swatches.h"

/* Shows part of a picture at the cursor, in swatches that were chosen for that picture. Clear
 * pixels are left as they are. */
void sixel_write(const struct picture *picture, struct rect part, const struct swatches *swatches,
                 struct buffer *out);

#endif
