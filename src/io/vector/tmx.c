/* A tile map for Tiled, with its places as objects and its tileset in a picture beside it. */
#include "io/format.h"

#include "base/memory.h"
#include "base/quote.h"
#include "io/decimal.h"
#include "io/raster/png_write.h"
#include "io/serialize.h"
#include "io/vector/extract.h"
#include "places/query.h"
#include "render/map/tile_map.h"

enum { MOST_TILE_BYTES = 6 };

struct listing {
    const struct tile_map *map;
    enum tile_layer layer;
    struct buffer objects;
    int object_count;
};

static char *put_tile(const void *context, int x, int y, char *out)
{
    const struct listing *job = context;
    const struct window *window = &job->map->window;
    out = decimal_write_whole(out, job->map->tiles[y * window->x.count + x][job->layer]);
    bool ends_row = x + 1 == window->x.count;
    return stpcpy(out, !ends_row ? "," : y + 1 < window->y.count ? ",\n" : "\n");
}

/* A built place has a tile, which stands on its lower left corner. Any other is a point. */
static void add_object(void *context, const struct place *place, struct vec2 shift)
{
    struct listing *job = context;
    struct screen_point at =
        window_point_of(&job->map->window, position_along(place->at, shift, 1));
    struct buffer *out = &job->objects;
    buffer_format(out, "  <object id=\"%d\" name=\"", ++job->object_count);
    quote_for_xml(out, place->name);
    buffer_format(out, "\" type=\"%s\" ", place_kind_name(place->kind));
    if (place_is_built(place))
        buffer_format(out, "gid=\"%d\" x=\"%.0f\" y=\"%.0f\" width=\"%d\" height=\"%d\">\n",
                      1 + TILE_BUILT + (int)place->kind, TILE_PIXELS * floor(at.x),
                      TILE_PIXELS * (floor(at.y) + 1), TILE_PIXELS, TILE_PIXELS);
    else
        buffer_format(out, "x=\"%.0f\" y=\"%.0f\">\n", TILE_PIXELS * at.x, TILE_PIXELS * at.y);
    buffer_add_text(out, "   <properties><property name=\"about\" value=\"");
    quote_for_xml(out, place->about);
    buffer_format(out, "\"/></properties>\n%s  </object>\n",
                  place_is_built(place) ? "" : "   <point/>\n");
}

static void add_header(struct buffer *out, const struct extract *extract, int objects)
{
    buffer_format(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" "
        "height=\"%d\" "
        "tilewidth=\"%d\" tileheight=\"%d\" nextlayerid=\"%d\" nextobjectid=\"%d\">\n"
        " <properties><property name=\"tile_metres\" type=\"float\" value=\"%.7g\"/></properties>\n"
        " <tileset firstgid=\"1\" name=\"fjell\" tilewidth=\"%d\" tileheight=\"%d\" "
        "tilecount=\"%d\" columns=\"%d\">\n"
        "  <image source=\"",
        extract->window.x.count, extract->window.y.count, TILE_PIXELS, TILE_PIXELS,
        TILE_LAYER_COUNT + 2, objects + 1, extract->window.y.step, TILE_PIXELS, TILE_PIXELS,
        TILE_COUNT, TILESET_COLUMNS);
    quote_for_xml(out, extract->companion);
    buffer_format(out, "\" width=\"%d\" height=\"%d\"/>\n", TILESET_SIZE.width,
                  TILESET_SIZE.height);
    for (int tile = 0; tile < 2 * BIOME_COUNT; tile++)
        buffer_format(out, "  <tile id=\"%d\" type=\"%s\"/>\n", TILE_GROUND + tile,
                      biome_name(tile / 2));
    buffer_add_text(out, " </tileset>\n");
}

static bool tmx_write(const struct extract *extract, FILE *stream, struct error *error)
{
    struct tile_map map;
    struct listing job = {.map = &map};
    struct buffer header = {0};
    struct size size = {extract->window.x.count, extract->window.y.count};
    bool ok = tile_map_create(&map, extract->scene, &extract->window, error);
    if (ok && extract->scene->places)
        query_places(extract->scene->places, window_region(&extract->window), add_object, &job);
    add_header(&header, extract, job.object_count);
    fputs(buffer_text(&header), stream);
    for (; ok && job.layer < TILE_LAYER_COUNT; job.layer++) {
        fprintf(stream,
                " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\">\n  <data "
                "encoding=\"csv\">\n",
                (int)job.layer + 1, tile_map_layer_name(job.layer), size.width, size.height);
        ok = serialize_grid(size, MOST_TILE_BYTES, put_tile, &job, stream, error);
        fputs("</data>\n </layer>\n", stream);
    }
    fprintf(stream, " <objectgroup id=\"%d\" name=\"places\">\n%s </objectgroup>\n</map>\n",
            TILE_LAYER_COUNT + 1, buffer_text(&job.objects));
    ok = ok && buffer_check(&header, error) && buffer_check(&job.objects, error);
    free(map.tiles);
    buffer_free(&header);
    buffer_free(&job.objects);
    return ok;
}

static bool write_tileset(const struct extract *extract, FILE *stream, struct error *error)
{
    struct picture picture;
    if (!picture_create(&picture, TILESET_SIZE, error))
        return false;
    tileset_draw(extract->scene, &picture);
    for (color *pixel = picture.pixels; pixel < picture.pixels + picture.width * picture.height;
         pixel++) {
        bool is_clear = *pixel == COLOR_CLEAR;
        color tint = is_clear ? 0 : *pixel;
        memcpy(pixel,
               (uint8_t[]){(uint8_t)color_red(tint), (uint8_t)color_green(tint),
                           (uint8_t)color_blue(tint), is_clear ? 0 : UINT8_MAX},
               sizeof *pixel);
    }
    bool ok =
        png_write(&(struct raster){TILESET_SIZE, 4, SAMPLE_8, picture.pixels, .is_flat = true},
                  stream, error);
    picture_free(&picture);
    return ok;
}

const struct format TMX_FORMAT = {
    .name = "tmx",
    .extensions = {".tmx"},
    .write_features = tmx_write,
    .write_companion = write_tileset,
    .contents = "tiles",
    .usual_side = 128,
    .largest_side = 4096,
};
