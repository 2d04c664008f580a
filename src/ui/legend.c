#include "ui/legend.h"

#include "render/map.h"
#include "render/scale.h"

#include <stdio.h>

enum { SWATCH_WIDTH = 2, NOTE_GAP = 4 };

struct legend {
    const struct display *display;
    bool has_marks;
    struct key key;
    const struct key_entry *entries[KEY_MAX_ENTRIES];
    int count;
};

static int write_text(const struct canvas *canvas, int x, int y, const char *text)
{
    return canvas_write(canvas, x, y, text, COLOR_CLEAR, COLOR_CLEAR);
}

static void draw_swatch(const struct legend *legend, const struct key_entry *entry,
                        const struct canvas *canvas, int x, int y, int width)
{
    const struct display *display = legend->display;
    struct canvas swatch =
        canvas_part(canvas, (struct rect){x, y, min_int(width, canvas->width - x), 1});
    canvas_fill(&swatch, legend->has_marks ? map_character(display->tones, entry->mark, entry->tint)
                                           : (struct cell){' ', 0, COLOR_CLEAR, entry->tint});
    if (display->colors == COLORS_16 && !legend->has_marks)
        quantize_dithered(display->quantizer, &swatch, (struct offset){0, 0});
}

/* Columns of entries, the highest first, under the name of the layer. */
static void draw_list(struct legend *legend, const struct canvas *canvas)
{
    int longest = 0;
    legend->count = key_legend(&legend->key, KEY_MAX_ENTRIES, legend->entries);
    for (int i = 0; i < legend->count; i++)
        longest = max_int(longest, (int)strlen(legend->entries[i]->label));
    int column_width = SWATCH_WIDTH + 1 + longest + 2;
    int most_columns = max_int((canvas->width + 2) / column_width, 1);
    legend->count = key_legend(&legend->key, most_columns * (canvas->height - 1), legend->entries);
    int rows =
        divide_up(max_int(legend->count, 1),
                  min_int(most_columns, max_int(divide_up(legend->count, canvas->height - 1), 3)));

    write_text(canvas, 0, 0, legend->key.title);
    for (int i = 0; i < legend->count; i++) {
        int x = i / rows * column_width;
        int y = 1 + i % rows;
        draw_swatch(legend, legend->entries[i], canvas, x, y, SWATCH_WIDTH);
        write_text(canvas, x + SWATCH_WIDTH + 1, y, legend->entries[i]->label);
    }
}

static int strip_width(const struct legend *legend, int swatch_width)
{
    int width = (int)strlen(legend->key.unit);
    for (int i = 0; i < legend->count; i++)
        width += swatch_width + (int)strlen(legend->entries[i]->label) + 1;
    return width;
}

static void draw_strip(struct legend *legend, const struct canvas *canvas)
{
    legend->count = key_legend(&legend->key, canvas->width, legend->entries);
    bool is_roomy = strip_width(legend, SWATCH_WIDTH + 2) <= canvas->width;
    while (legend->count > 0 && strip_width(legend, 1) > canvas->width)
        legend->count = key_legend(&legend->key, legend->count - 1, legend->entries);
    int x = 0;
    for (int i = 0; i < legend->count; i++) {
        draw_swatch(legend, legend->entries[i], canvas, x, 0, is_roomy ? SWATCH_WIDTH : 1);
        x = write_text(canvas, x + (is_roomy ? SWATCH_WIDTH + 1 : 1), 0,
                       legend->entries[i]->label) +
            1 + is_roomy;
    }
    write_text(canvas, x, 0, legend->key.unit);
}

void legend_draw(const struct scene *scene, const struct display *display, bool has_marks,
                 const struct canvas *canvas)
{
    struct legend legend = {.display = display,
                            .has_marks = has_marks || display->tones == TONES_NONE};
    layer_key(scene, &legend.key);
    if (canvas->height > 1)
        draw_list(&legend, canvas);
    else if (canvas->height == 1)
        draw_strip(&legend, canvas);
}

void legend_draw_readout(const struct scene *scene, struct point at, double step, double map_step,
                         const struct canvas *canvas)
{
    static const double FINE_STEP = 0.25;
    const struct world *world = scene->world;
    if (world->recipe.wrap)
        at = (struct point){wrap_double(at.x, world->size.width),
                            wrap_double(at.y, world->size.height)};
    if (!scene_contains(scene, at))
        return;
    bool is_fine = step < FINE_STEP && world->kind != KIND_WALK;
    struct spot spot =
        is_fine ? patch_spot(world, at.x, at.y, step) : patch_cell(world, at.x, at.y);
    /* The user counts the world's own cells. */
    at.x /= world_stretch(world);
    at = is_fine ? at : (struct point){floor(at.x), floor(at.y)};
    struct key_entry amount;
    key_label(&amount, (double)spot.height, INFINITY);
    const char *unit = world_height_unit(world);
    char text[96];
    snprintf(text, sizeof text, "%.*f,%.*f  ", is_fine, at.x, is_fine, at.y);
    int x = write_text(canvas, 0, 0, text);
    snprintf(text, sizeof text, "%s%s%s  level %d", amount.label, *unit ? " " : "", unit,
             levels_find(&world->levels, spot.height));
    x = write_text(canvas, x, 0, spot.is_absent ? "void" : text);

    char notes[SCALE_MAX_NOTES][SCALE_NOTE_BYTES];
    for (int i = 0, count = map_step > 0 ? scale_notes(scene, map_step, notes) : 0; i < count; i++)
        if (x + NOTE_GAP + (int)strlen(notes[i]) <= canvas->width)
            x = write_text(canvas, x + NOTE_GAP, 0, notes[i]);
}
