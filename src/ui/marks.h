/* Characters over a frame's map: the cursor, the outline of the other pane's view, and the scale.
 */
#ifndef FJELL_UI_MARKS_H
#define FJELL_UI_MARKS_H

#include "ui/frame.h"

void marks_draw(const struct frame *frame, bool has_cursor, const struct canvas *canvas);

#endif
