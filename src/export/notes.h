/* What an exported file says about itself: its settings, its scale and its place. */
#ifndef FJELL_EXPORT_NOTES_H
#define FJELL_EXPORT_NOTES_H

#include "export/subject.h"

/* Holds the text that the raster's notes point to. Starts zeroed; free `settings` afterward. */
struct notes {
    struct buffer settings;
    char version[16], range[80], region[128], cell[64];
};

bool notes_attach(struct notes *notes, struct raster *raster, const struct subject *subject,
                  const struct settings *settings, const struct world *world, struct error *error);

#endif
