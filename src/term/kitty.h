/* Images in the kitty graphics protocol. */
#ifndef FJELL_TERM_KITTY_H
#define FJELL_TERM_KITTY_H

#include "base/buffer.h"
#include "base/canvas.h"
#include "base/picture.h"

#define KITTY_DELETE_ALL "\033_Ga=d,d=A,q=2\033\\"

/* Sends part of a picture, to be known by `id`. With an id of 0 it is shown at once, at the cursor
 * and over `cells`. */
void kitty_write(const struct picture *picture, struct rect part, struct size cells, int id,
                 struct buffer *out);

/* Shows some cells' worth of an image at the cursor, which stays. Images lie over text, so a caller
 * leaves out the cells that have some. Putting them under it garbles colours in kitty 0.26. */
void kitty_place(int id, struct rect cells, struct size cell, struct buffer *out);

/* Takes an image off the screen, but keeps it. */
void kitty_unplace(int id, struct buffer *out);

#endif
