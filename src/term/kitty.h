/* Images in the kitty graphics protocol. */
#ifndef FJELL_TERM_KITTY_H
#define FJELL_TERM_KITTY_H

#include "base/buffer.h"
#include "base/canvas.h"
#include "base/picture.h"

#define KITTY_DELETE_ALL "\033_Ga=d,d=A,q=2\033\\"

/* Shows part of a picture at the cursor, which stays, stretched over `cells`. The image lies under
 * text and coloured paper, and replaces any other with the same `id`; 0 replaces none. */
void kitty_write(const struct picture *picture, struct rect part, struct size cells, int id,
                 struct buffer *out);

#endif
