#include "render/map.h"

#include "render/overlay.h"

static const color DARK_INK = 0x14100c, LIGHT_INK = 0xc0c8d8;
enum { TOO_DARK_FOR_INK = 42 };

struct mapping {
    const struct scene *scene;
    const struct window *window;
    const struct picture *picture;
    const struct canvas *canvas;
    struct key key;
};

KERNEL_PART color ink_on(color paper)
{
    return color_brightness(paper) < TOO_DARK_FOR_INK ? LIGHT_INK : DARK_INK;
}

struct cell map_character(enum tones tones, char mark, color tint)
{
    static const float MARK_CONTRAST = 0.4F;
    struct cell cell = {(unsigned char)mark, 0, COLOR_CLEAR, COLOR_CLEAR};
    if (tones != TONES_NONE) {
        cell.paper = tint;
        cell.ink = color_mix(tint, ink_on(tint), tones == TONES_FULL ? MARK_CONTRAST : 1);
    }
    return cell;
}

/* Over shading, ink that followed the brightness would flicker between light and dark. */
VECTORIZED static void lay_ink(const float *restrict ink, int count, int is_shaded,
                               color *restrict colors)
{
    for (int i = 0; i < count; i++) {
        color line = is_shaded ? DARK_INK : ink_on(colors[i]);
        colors[i] = color_mix(colors[i], ink[i] < 0 ? ANSI_WHITE : line, fabsf(ink[i]));
    }
}

static void store_pixels(void *context, const struct patch *patch)
{
    const struct mapping *job = context;
    color colors[TILE_CELLS];
    float ink[TILE_CELLS];
    layer_paint(job->scene, &job->key, patch, colors, NULL);
    if (overlay_draw(job->scene, patch, ink))
        lay_ink(ink, patch->count, layer_at(job->scene->look.layer)->is_shaded, colors);

    color *out = job->picture->pixels + window_offset(job->window, &patch->window);
    for (int y = 0; y < patch->window.y.count; y++, out += job->picture->width) {
        int start = patch_index(patch, 0, y);
        for (int x = 0, width = patch->window.x.count; x < width; x++)
            out[x] = patch->absent[start + x] ? COLOR_CLEAR : colors[start + x];
    }
}

static void store_characters(void *context, const struct patch *patch)
{
    static const float VISIBLE_INK = 0.25F;
    const struct mapping *job = context;
    color colors[TILE_CELLS];
    int entries[TILE_CELLS];
    float ink[TILE_CELLS];
    layer_paint(job->scene, &job->key, patch, colors, entries);
    bool inked = overlay_draw(job->scene, patch, ink);

    int left = patch->window.x.first - job->window->x.first;
    int top = patch->window.y.first - job->window->y.first;
    for (int y = 0; y < patch->window.y.count; y++) {
        struct cell *out = canvas_row(job->canvas, top + y) + left;
        for (int x = 0, i = patch_index(patch, 0, y); x < patch->window.x.count; x++, i++) {
            char mark = job->key.entries[entries[i]].mark;
            if (inked && ink[i] > VISIBLE_INK)
                mark = 'o';
            out[x] =
                patch->absent[i] ? CELL_BLANK : map_character(job->scene->tones, mark, colors[i]);
        }
    }
}

static void draw(struct mapping *job, patch_visitor *store)
{
    const struct scene *scene = job->scene;
    layer_key(scene, &job->key);
    patch_visit(scene->world, job->window, layer_wants(scene) | overlay_wants(scene), store, job);
}

void map_draw_pixels(const struct scene *scene, const struct window *window,
                     const struct picture *picture)
{
    draw(&(struct mapping){.scene = scene, .window = window, .picture = picture}, store_pixels);
}

void map_draw_characters(const struct scene *scene, const struct window *window,
                         const struct canvas *canvas)
{
    draw(&(struct mapping){.scene = scene, .window = window, .canvas = canvas}, store_characters);
}
