/* The colours of buildings, fields and ways, in every view. */
#ifndef FJELL_RENDER_TOWN_PAINTS_H
#define FJELL_RENDER_TOWN_PAINTS_H

#include "render/scene.h"

/* What a part of a building is made of. */
enum fabric {
    FABRIC_WALL,
    FABRIC_ROOF,
    FABRIC_STONE,
    FABRIC_TIMBER,
    FABRIC_PLANKS,
    FABRIC_WHITE,
    FABRIC_RED,
    FABRIC_STRAW,
    FABRIC_WINDOW,
    FABRIC_DOOR,
    FABRIC_COUNT,
};

/* The light on a side that faces away from the sun. */
static const color PAINTS_SHADE = 0xa49cb8;

/* In full light. */
color paints_fabric(const struct scene *scene, const struct building *building, enum fabric fabric);

color paints_from_above(const struct scene *scene, const struct building *building);

/* Not for wild land. */
color paints_land(const struct scene *scene, enum land_use use);

color paints_way(const struct scene *scene, enum way_kind kind);

/* Whether a place in a field lies in a furrow. They are `spacing` apart, in the place's unit. */
static inline bool paints_is_furrow(enum land_use use, double east, double south, double spacing)
{
    return wrap_double((use & 1 ? east : south) / spacing, 1) < 0.42;
}

static const float PAINTS_FURROW_SHADE = 0.8F;

#endif
