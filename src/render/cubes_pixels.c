/* The brush that draws cubes in pixels. */
#include "render/cubes.h"

#include "base/memory.h"
#include "base/parallel.h"

/* Smaller cubes have no room for outlines or soft corners. */
enum { LEAST_DETAILED_WIDTH = 12, LEAST_BAND_ROWS = 32, BANDS = 8 };

enum { THINNEST_SEAM = 6 }; /* in 256ths of a face */

static const float CORNER_SHADE = 0.13F; /* for each cube that crowds a corner */
static const float SEAM_SHADE = 0.1F, CREASE_SHINE = 0.16F;
static const color SHADE_TINT = 0x000008;

struct brush {
    const struct voxels *voxels;
    const struct picture *picture;
    struct stamp stamp;
    int top, bottom;
};

/* For each face: the step out of it, the steps along u and v, and the edges at u = 0 and v = 0. */
static const struct {
    int out[3], u[3], v[3];
    enum stamp_part u_edge, v_edge;
} FRAMES[FACE_COUNT] = {
    [FACE_TOP] = {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}, EDGE_WEST, EDGE_NORTH},
    [FACE_LEFT] = {{0, 1, 0}, {1, 0, 0}, {0, 0, -1}, EDGE_LEFT, EDGE_SOUTH},
    [FACE_RIGHT] = {{1, 0, 0}, {0, 1, 0}, {0, 0, -1}, EDGE_RIGHT, EDGE_EAST},
};

static bool is_solid(const struct brush *brush, const struct cube *cube, enum stamp_part face,
                     int u, int v)
{
    int at[3] = {cube->east, cube->south, cube->layer};
    for (int axis = 0; axis < 3; axis++)
        at[axis] += FRAMES[face].out[axis] + u * FRAMES[face].u[axis] + v * FRAMES[face].v[axis];
    return at[2] >= 0 && voxels_top(brush->voxels, at[0], at[1]) >= at[2];
}

static float corner_shade(const struct brush *brush, const struct cube *cube, enum stamp_part face,
                          int u, int v)
{
    return CORNER_SHADE *
           (float)(is_solid(brush, cube, face, u, 0) + is_solid(brush, cube, face, 0, v) +
                   is_solid(brush, cube, face, u, v));
}

static color *pixel_of(const struct brush *brush, const struct cube *cube, const struct dot *dot)
{
    int x = cube->at.x + dot->x;
    int y = cube->at.y + dot->y;
    bool inside = x >= 0 && x < brush->picture->width && y >= brush->top && y < brush->bottom;
    return inside ? picture_row(brush->picture, y) + x : NULL;
}

static void draw_plain_face(const struct brush *brush, const struct cube *cube,
                            enum stamp_part face)
{
    color tint = cubes_shade(cube, face, 1);
    for (int i = brush->stamp.starts[face]; i < brush->stamp.starts[face + 1]; i++) {
        color *pixel = pixel_of(brush, cube, &brush->stamp.dots[i]);
        if (pixel)
            *pixel = tint;
    }
}

static void draw_detailed_face(const struct brush *brush, const struct cube *cube,
                               enum stamp_part face)
{
    color tint = cubes_shade(cube, face, 1);
    float shades[2][2];
    for (int corner = 0; corner < 4; corner++)
        shades[corner / 2][corner % 2] =
            corner_shade(brush, cube, face, corner % 2 * 2 - 1, corner / 2 * 2 - 1);
    int line =
        max_int(256 / brush->voxels->iso.shape.rise, THINNEST_SEAM); /* about a pixel, in u and v */
    bool has_lip = face != FACE_TOP && (cube->creases >> FRAMES[face].v_edge & 1);
    for (int i = brush->stamp.starts[face]; i < brush->stamp.starts[face + 1]; i++) {
        const struct dot *dot = &brush->stamp.dots[i];
        color *pixel = pixel_of(brush, cube, dot);
        if (!pixel)
            continue;
        float u = (float)dot->u / 255;
        float shade = mix(mix(shades[0][0], shades[0][1], u), mix(shades[1][0], shades[1][1], u),
                          (float)dot->v / 255);
        bool on_seam = !cube->is_water && (dot->u < line || dot->v < line);
        *pixel = has_lip && dot->v < line
                     ? color_mix(tint, ANSI_WHITE, CREASE_SHINE)
                     : color_mix(tint, SHADE_TINT, shade + (on_seam ? SEAM_SHADE : 0));
    }
}

static void draw_cube(void *context, const struct cube *cube)
{
    const struct brush *brush = context;
    bool detailed = stamp_width(brush->voxels->iso.shape) >= LEAST_DETAILED_WIDTH;
    for (enum stamp_part face = 0; face < FACE_COUNT; face++)
        if (cube->parts >> face & 1)
            (detailed ? draw_detailed_face : draw_plain_face)(brush, cube, face);
}

static void draw_band(void *context, int top, int bottom)
{
    struct brush brush = *(const struct brush *)context;
    brush.top = top;
    brush.bottom = bottom;
    color *pixels = picture_row(brush.picture, top);
    for (int i = 0, count = (bottom - top) * brush.picture->width; i < count; i++)
        pixels[i] = COLOR_CLEAR;
    cubes_traverse(brush.voxels, top, bottom, draw_cube, &brush);
}

bool cubes_draw_pixels(const struct voxels *voxels, const struct picture *picture,
                       struct error *error)
{
    struct brush brush = {.voxels = voxels, .picture = picture};
    if (!stamp_create(&brush.stamp, voxels->iso.shape, error))
        return false;
    parallel_for(picture->height, max_int(divide_up(picture->height, BANDS), LEAST_BAND_ROWS),
                 draw_band, &brush);
    free(brush.stamp.dots);
    return true;
}

bool cubes_draw_view(const struct scene *scene, const struct camera *camera,
                     const struct picture *picture, struct error *error)
{
    struct iso iso =
        iso_plan(scene, camera, (struct size){picture->width, picture->height}, ISO_PIXELS);
    struct voxels voxels;
    float spin = remainderf(camera->turn - 90 * (float)iso.turns, 360);
    bool ok = voxels_create(&voxels, &iso, error) &&
              (spin == 0 || voxels_spin(&voxels, spin, error)) &&
              cubes_draw_pixels(&voxels, picture, error);
    free(voxels.columns);
    return ok;
}
