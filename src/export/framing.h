/* Which part of the world an export shows, and in how many pixels. Regions are in the user's cells.
 */
#ifndef FJELL_EXPORT_FRAMING_H
#define FJELL_EXPORT_FRAMING_H

#include "export/plan.h"

/* From --region, or else from the camera. */
bool framing_region(const struct export_spec *spec, struct region *region, struct error *error);

/* The image's size for the --resolution `asked`. If that is absent, a pixel is one cell. */
struct size framing_size(struct size asked, struct region region);

/* For a map that is data: its pixels cover the region, whatever their shape. */
struct window framing_grid(const struct export_spec *spec, struct region region);

/* Whether distances will be read off a coloured map, which must then have square pixels. */
bool framing_is_measured(const struct export_spec *spec);

/* The window of a map with square pixels. If the image's shape differs from the region's, the
 * window extends past the region. */
struct window framing_sheet(const struct export_spec *spec, struct region region);

/* The window of a voxel or flight picture. Only its counts, the size in pixels, matter. */
struct window framing_picture(const struct export_spec *spec);

/* The pixels of a styled map's page. */
struct size framing_page(const struct export_spec *spec, struct region region);

/* The hexagons or squares across the world. */
double framing_grid_cells(const struct export_spec *spec);

#endif
