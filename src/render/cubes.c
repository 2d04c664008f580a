#include "render/cubes.h"

/* The sun stands high on the left. Shadows fall east, and sink this far in each voxel. */
static const float SHADOW_FALL = 0.8F;
enum { SHADOW_LENGTH = 4 };

static const struct light AMBIENT = {0.15F, 0.17F, 0.23F}, SUN = {0.85F, 0.83F, 0.77F};
static const float SUN_ON_FACE[FACE_COUNT] = {
    [FACE_TOP] = 1, [FACE_LEFT] = 0.3F, [FACE_RIGHT] = 0.03F};
static const float SHADOW_DEPTH = 0.3F;

color cubes_shade(const struct cube *cube, enum stamp_part face, float openness)
{
    float sun = SUN_ON_FACE[face] * (face == FACE_TOP ? 1 - SHADOW_DEPTH * cube->shadow : 1);
    struct light light = light_scale(light_add(AMBIENT, light_scale(SUN, sun)), openness);
    return light_to_color(light_reflect(light_of(cube->tint), light));
}

static float shadow_on(const struct voxels *voxels, int east, int south, int top)
{
    float depth = 0;
    for (int i = 1; i <= SHADOW_LENGTH; i++)
        depth = greater(depth, (float)(voxels_top(voxels, east - i, south) - top) -
                                   SHADOW_FALL * ((float)i - 0.5F));
    return saturate(depth);
}

/* The tops of the columns around one, by compass point. */
struct surroundings {
    int north, west, south, east, south_west, south_east;
};

static unsigned bit_if(bool condition, enum stamp_part part)
{
    return (unsigned)condition << part;
}

/* A wall goes on into the next column if that reaches this layer and is exposed there too. */
static bool wall_ends(int layer, int beside, int before_beside)
{
    return beside < layer || before_beside >= layer;
}

static void find_parts(struct cube *cube, int top, const struct surroundings *around)
{
    int layer = cube->layer;
    bool is_top = layer == top;
    bool left = layer > around->south;
    bool right = layer > around->east;
    cube->parts = bit_if(is_top, FACE_TOP) | bit_if(left, FACE_LEFT) | bit_if(right, FACE_RIGHT) |
                  bit_if(is_top, EDGE_NORTH) | bit_if(is_top, EDGE_WEST) |
                  bit_if(left || (is_top && around->south == top), EDGE_SOUTH) |
                  bit_if(right, EDGE_EAST) | bit_if(left, EDGE_LEFT) | bit_if(right, EDGE_FRONT) |
                  bit_if(right && around->north < layer, EDGE_RIGHT) |
                  bit_if(left && layer == 0, EDGE_LEFT_FOOT) |
                  bit_if(right && layer == 0, EDGE_RIGHT_FOOT);
    cube->creases =
        bit_if(around->north != top, EDGE_NORTH) | bit_if(around->west != top, EDGE_WEST) |
        bit_if(is_top && left, EDGE_SOUTH) | bit_if(is_top, EDGE_EAST) |
        bit_if(wall_ends(layer, around->west, around->south_west), EDGE_LEFT) |
        bit_if(true, EDGE_RIGHT) | bit_if(left || around->south_east >= layer, EDGE_FRONT) |
        bit_if(true, EDGE_LEFT_FOOT) | bit_if(true, EDGE_RIGHT_FOOT);
}

struct traversal {
    const struct voxels *voxels;
    int top, bottom;
    cube_brush *brush;
    void *context;
};

static void visit_column(const struct traversal *job, int east, int south, struct offset foot)
{
    const struct voxels *voxels = job->voxels;
    const struct column *column = voxels_column(voxels, east, south);
    struct stamp_shape shape = voxels->iso.shape;
    if (column->top == COLUMN_ABSENT || foot.y - column->top * shape.rise > job->bottom)
        return;
    int to_south = voxels_top(voxels, east, south + 1);
    int to_east = voxels_top(voxels, east + 1, south);
    int lowest = min_int(min_int(to_south, to_east) + 1, column->top);
    int highest = min_int(column->top, (foot.y + stamp_height(shape) - job->top) / shape.rise);
    lowest = max_int(lowest, (foot.y - job->bottom) / shape.rise);
    if (lowest > highest)
        return;

    struct surroundings around = {
        .north = voxels_top(voxels, east, south - 1),
        .west = voxels_top(voxels, east - 1, south),
        .south = to_south,
        .east = to_east,
        .south_east = voxels_top(voxels, east + 1, south + 1),
        .south_west = voxels_top(voxels, east - 1, south + 1),
    };
    float shadow = shadow_on(voxels, east, south, column->top);
    for (int layer = lowest; layer <= highest; layer++) {
        struct cube cube = {east,
                            south,
                            layer,
                            {foot.x, foot.y - layer * shape.rise},
                            column_tint(&voxels->iso, column, layer),
                            column->is_water && layer == column->top,
                            .shadow = shadow};
        find_parts(&cube, column->top, &around);
        job->brush(job->context, &cube);
    }
}

void cubes_traverse(const struct voxels *voxels, int top, int bottom, cube_brush *brush,
                    void *context)
{
    const struct iso *iso = &voxels->iso;
    struct stamp_shape shape = iso->shape;
    struct rect bounds = voxels->bounds;
    struct traversal job = {voxels, top, bottom, brush, context};
    for (int south = bounds.y; south < bounds.y + bounds.height; south++) {
        for (int east = bounds.x; east < bounds.x + bounds.width; east++) {
            struct offset foot = {iso->origin.x + east * shape.east.x + south * shape.south.x,
                                  iso->origin.y + east * shape.east.y + south * shape.south.y};
            if (foot.x + shape.east.x > 0 && foot.x + shape.south.x < iso->size.width &&
                foot.y + stamp_height(shape) > top)
                visit_column(&job, east, south, foot);
        }
    }
}
