/* Layers as numbers and files of features, read back by GDAL and against one another. */
#include "support/suite.h"

#include "io/json.h"
#include "support/decoded.h"
#include "terrain/contour.h"

SHELL_SUITE(features);

#define WORLD "export FJELL_OPTS='--seed 12 --size 256 -q'; "

static void add_area(void *context, const struct contour_point *points, int count)
{
    double *sums = context, area = contour_area(points, count);
    sums[area < 0] += area;
    cr_assert(contour_encloses(points, count, 20, 20));
}

Test(features, a_rings_contours_have_the_areas_of_its_circles)
{
    struct grid grid = fixture_grid(40, 40, false);
    for (int i = 0; i < grid_count(&grid); i++)
        grid.cells[i] =
            4 - fabsf(length_of((float)(i % 40) - 19.5F, floorf((float)i / 40) - 19.5F) - 12);
    double sums[2] = {0};
    cr_assert(contour_trace(&grid, 0, add_area, sums, &(struct error){0}));
    CHECK_NEAR(sums[0], M_PI * 16 * 16, 1);
    CHECK_NEAR(sums[1], -M_PI * 8 * 8, 1);
    grid_free(&grid);
}

Test(features, a_planes_slope_is_its_angle_in_every_format)
{
    succeeds(shell("{ printf 'ncols 9\\nnrows 9\\ncellsize 10\\n'; for y in $(seq 9); do seq -s ' "
                   "' 0 30 240; done; } >a.asc && "
                   "export FJELL_OPTS='-q --map slope'; fjell export a.asc -o a.r32 && fjell "
                   "export a.asc --numbers -o a.png && fjell export a.asc -o a.csv"));
    double degrees = atan(3) * 180 / M_PI;
    struct buffer floats = file_read("a.r32");
    struct decoded grey = decoded_open("a.png");
    CHECK_NEAR(((const float *)(const void *)floats.bytes)[4 * 9 + 4], degrees, 0.01);
    CHECK_NEAR(decoded_sample(&grey, 4, 4, 0) * 90.0 / 65535, degrees, 0.01);
    CHECK_NEAR(strtod(shell("sed -n 5p a.csv | cut -d, -f5").out, NULL), degrees, 0.01);
    decoded_close(&grey);
    buffer_free(&floats);
    fails(shell("fjell export a.asc --map relief -o b.asc"), 2, "slope, flow");
}

Test(features, classes_are_the_manuals_and_match_the_heights)
{
    succeeds(shell(WORLD "fjell export -o h.r32 && fjell export --map water --numbers -o w.png && "
                         "fjell export --map biome -o b.r32 && fjell export --map flow -o f.r32"));
    struct buffer files[] = {file_read("h.r32"), file_read("b.r32"), file_read("f.r32")};
    const float *heights = (const void *)files[0].bytes, *biomes = (const void *)files[1].bytes,
                *flows = (const void *)files[2].bytes;
    struct decoded water = decoded_open("w.png");
    double counts[4] = {0}, sums[4] = {0};
    for (int i = 0; i < 256 * 256; i++) {
        int kind = decoded_sample(&water, i % 256, i / 256, 0);
        CHECK(kind < 4 && (kind == 1) == (biomes[i] == 8) && (kind > 1) == (biomes[i] == 9) &&
                  (kind != 1 || heights[i] <= 0),
              "cell %d", i);
        counts[kind]++;
        sums[kind] += (double)flows[i];
    }
    cr_expect(counts[2] > 0 && sums[1] == 0 && sums[3] / counts[3] > 10 * sums[0] / counts[0]);
    decoded_close(&water);
    for (int i = 0; i < COUNT_OF(files); i++)
        buffer_free(&files[i]);
}

#if defined(HAVE_JANSSON) && defined(HAVE_GDAL)
static double query(const char *sql)
{
    return strtod(
        succeeds(
            shell("ogrinfo -q -dialect sqlite -sql \"%s\" a.geojson | sed -n 's/.* = //p'", sql))
            .out,
        NULL);
}

Test(features, geojson_lies_on_the_geotiff_and_has_every_place)
{
    succeeds(shell(WORLD "fjell export -o a.geojson && fjell export -o a.tif"));
    cr_expect_eq(query("select count(*) from a where not ST_IsValid(geometry)"), 0);
    cr_expect_eq(query("select count(*) from a where kind = 'river' and "
                       "ST_Z(ST_StartPoint(geometry)) < ST_Z(ST_EndPoint(geometry))"),
                 0);
    cr_expect_gt(query("select count(*) from a where kind = 'road' and ST_Is3D(geometry)"), 5);
    cr_expect_gt(query("select min(level) from a where kind = 'lake'"), 0);
    /* The land inside the coasts is what the raster has over the sea. */
    double land =
        query("select sum(ST_Area(ST_MakePolygon(geometry)) * (2 * "
              "ST_IsPolygonCCW(ST_MakePolygon(geometry)) - 1)) from a where kind = 'coast'");
    double cells = strtod(shell("gdal_translate -q -of XYZ a.tif /vsistdout/ | awk 'NR == 1 {x = "
                                "$1} NR == 2 {d = $1 - x} $3 > 0 {n++} END {print n * d * d}'")
                              .out,
                          NULL);
    CHECK_NEAR(land / cells, 1, 0.01);
    double x = query(
        "select ST_X(geometry) from a where kind = 'peak' order by ST_Z(geometry) desc limit 1");
    double y = query(
        "select ST_Y(geometry) from a where kind = 'peak' order by ST_Z(geometry) desc limit 1");
    CHECK_NEAR(strtod(shell("gdallocationinfo -valonly -geoloc a.tif %f %f", x, y).out, NULL) /
                   query("select max(ST_Z(geometry)) from a"),
               1, 0.1);
    succeeds(shell(WORLD "names() { grep -o '\"name\": *\"[^\"]*' | sed 's/.*\"//' | sort -u; }; "
                         "test $(fjell info --json | sed 's/.*\"places\"//' | names | wc -l) -le "
                         "$(($(names <a.geojson | wc -l) + 1))"));
}

Test(features, a_placed_file_has_longitude_and_latitude)
{
    succeeds(shell("printf 'ncols 3\\nnrows 3\\nxllcorner 10\\nyllcorner 60\\ncellsize 0.01\\n1 1 "
                   "1\\n1 9 1\\n1 1 1\\n' >b.asc && fjell export -q b.asc -o a.geojson"));
    CHECK_NEAR(query("select ST_X(geometry) from a where kind = 'peak'"), 10.015, 0.002);
    CHECK_NEAR(query("select ST_Y(geometry) from a where kind = 'peak'"), 60.015, 0.002);
}
#endif

Test(features, tiles_of_trees_join_and_too_much_land_is_refused_at_once)
{
    succeeds(shell(
        WORLD "FJELL_OPTS+=' --zoom 30 --at 190,140 --format trees'; fjell export -o all.csv && "
              "fjell export --tiles 2x2 -o t && "
              "test $(wc -l <all.csv) -gt 1000 && cmp <(sort -u all.csv) <(cat t/* | sort -u) && "
              "! grep -vE '^(x,y,z,height,radius,kind|([0-9.]+,){5}[a-z]+)$' all.csv"));
    fails(shell("fjell export --preset continent --format trees"), 2, "limit of 10000");
}

Test(features, a_tile_map_names_its_tileset_and_its_rivers_and_roads_join)
{
    enum { SIDE = 64, LAYERS = 7, RIVERS = 1, SEA = 3, ROADS = 5 };
    succeeds(shell(WORLD "mkdir 'a&b'; fjell export --resolution 64 -o 'a&b/m.tmx' && cd 'a&b' && "
                         "cp \"$(sed -n 's/.*source=\"\\([^\"]*\\).*/\\1/p' m.tmx)\" ../set.png && "
                         "test $(grep -c 'type=\"town\" gid' m.tmx) -gt 2"));
    const char *at = shell("grep '^[0-9]' 'a&b/m.tmx' | tr , ' '").out;
    static int tiles[LAYERS][SIDE * SIDE];
    for (int i = 0; i < LAYERS * SIDE * SIDE; i++) {
        char *end;
        tiles[i / (SIDE * SIDE)][i % (SIDE * SIDE)] = (int)strtol(at, &end, 10) - 1;
        CHECK(end > at, "only %d tiles", i);
        at = end;
    }
    int links = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        for (int layer = RIVERS; layer <= ROADS && i % SIDE + 1 < SIDE; layer += ROADS - RIVERS) {
            bool goes_east = tiles[layer][i] >= 0 && tiles[layer][i] >> SIDE_EAST & 1;
            CHECK(goes_east == (tiles[layer][i + 1] >= 0 && tiles[layer][i + 1] >> SIDE_WEST & 1),
                  "tile %d of layer %d", i, layer);
            links += goes_east;
        }
        /* Two tiles agree on the corner between them. */
        CHECK(i % SIDE == 0 || i % SIDE + 2 >= SIDE || i < SIDE ||
                  (max_int(tiles[SEA][i], 0) >> 1 & 1) == (max_int(tiles[SEA][i + 1], 0) & 1),
              "the sea at %d", i);
    }
    cr_expect_gt(links, 50);
    struct decoded set = decoded_open("set.png");
    cr_expect(set.width == 256 && set.channels == 4 && decoded_sample(&set, 0, 0, 3) == 255 &&
              decoded_sample(&set, 0, 16, 3) == 0);
    decoded_close(&set);
    fails(shell("fjell export --format tmx -o -"), 2, "two files");
}
