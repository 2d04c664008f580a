/* Every option either changes what a command makes, or is refused, or is named in a note. */
#include "support/suite.h"

#include "settings/setting.h"
#include "support/decoded.h"

#include <glob.h>
#include <libdeflate.h>

SHELL_SUITE(options);

/* A value for each, far enough from the usual to show. */
static const char *const SAMPLES[][2] = {
    {"preset", "alps"},
    {"seed", "9"},
    {"seeds", NULL},
    {"resume", NULL},
    {"variety", "0"},
    {"size", "300"},
    {"wrap", "yes"},
    {"sea", "30"},
    {"levels", "5"},
    {"palette", "desert"},
    {"generator", "veins"},
    {"steps", "9"},
    {"walkers", "3"},
    {"bounds", "clamp"},
    {"octaves", "1"},
    {"persistence", "1"},
    {"cells", "3"},
    {"order", "2"},
    {"walk-weight", "3"},
    {"hills-weight", "3"},
    {"ridges-weight", "3"},
    {"cells-weight", "2"},
    {"warp-weight", "3"},
    {"extent", "3"},
    {"relief", "7000"},
    {"gather", "0.2"},
    {"outline", "chain"},
    {"lowlands", "3"},
    {"erosion", "0.5"},
    {"plains", "1"},
    {"lakes", "0"},
    {"glaciers", "1"},
    {"mesas", "1"},
    {"dunes", "1"},
    {"volcano", "1"},
    {"reef", "1"},
    {"rivers", "0"},
    {"detail", "2"},
    {"temperature", "-9"},
    {"latitude", "90"},
    {"rain", "0"},
    {"wind", "90"},
    {"towns", "2"},
    {"names", "southern"},
    {"places", "yes"},
    {"view", "iso"},
    {"map", "normal"},
    {"at", "9,9"},
    {"zoom", "3"},
    {"turn", "90"},
    {"altitude", "9000"},
    {"pitch", "-30"},
    {"voxels", "yes"},
    {"clouds", "no"},
    {"landmarks", "no"},
    {"time", "20"},
    {"audio", "missing.wav"},
    {"hour", "8"},
    {"exaggeration", "4"},
    {"contours", "yes"},
    {"grid", "hex"},
    {"grid-cells", "3"},
    {"grid-size", "3km"},
    {"grid-top", "flat"},
    {"units", "miles"},
    {"grid-labels", "yes"},
    {"scale-bar", "yes"},
    {"legend", "yes"},
    {"glyphs", "pixels"},
    {"color", "16"},
    {"geometry", "30x9"},
    {"bandwidth", "9k"},
    {"input-format", "hgt"},
    {"band", "2"},
    {"nodata", "0"},
    {"height-unit", "ft"},
    {"output", "other.r32"},
    {"format", "r32"},
    {"byte-order", "big"},
    {"for", "openttd"},
    {"tiles", "2x1"},
    {"tile", "0,0"},
    {"frames", "2"},
    {"fps", "3"},
    {"resolution", "65"},
    {"paper", NULL},
    {"style", NULL},
    {"parchment", "no"},
    {"title", "Mine"},
    {"depth", "8"},
    {"numbers", "yes"},
    {"tolerance", "50"},
    {"range", "0:5"},
    {"region", "2,2,9,9"},
    {"json", "yes"},
    /* These two must change nothing. Other tests have them, and the others with no value. */
    {"threads", NULL},
    {"quiet", NULL}};

struct result {
    int status;
    uint32_t digest;
    bool is_named, is_called_idle;
};

/* Of the pixels, since ISA-L may compress the same ones to other bytes. */
static uint32_t digest_png(uint32_t digest, const char *path)
{
    struct decoded image = decoded_open(path);
    for (int y = 0; y < image.height; y++)
        digest = libdeflate_crc32(digest, png_get_rows(image.png, image.info)[y],
                                  png_get_rowbytes(image.png, image.info));
    decoded_close(&image);
    return digest;
}

/* Of what was printed and written, but for the settings that those repeat. */
static uint32_t digest_files(void)
{
    uint32_t digest = 0;
    glob_t paths;
    glob("run/*", 0, NULL, &paths);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        struct buffer file = file_read(paths.gl_pathv[i]);
        const char *start = buffer_text(&file), *end = start + file.length;
        bool is_png = strncmp(start, "\x89PNG", 4) == 0;
        const char *command = memmem(start, file.length, " fjell ", 7);
        command = memmem(start, file.length, "# fjell", 7) ? NULL : command;
        end = command ? command : end;
        digest = is_png ? digest_png(digest, paths.gl_pathv[i])
                        : libdeflate_crc32(digest, start, (size_t)(end - start));
        buffer_free(&file);
    }
    globfree(&paths);
    return digest;
}

static struct result run(const char *command, const char *name, const char *value)
{
    char option[64] = "", idle[64];
    if (value)
        snprintf(option, sizeof option, "--%s=%s", name, value);
    struct outcome outcome =
        shell("rm -rf run; mkdir run; cd run; exec fjell %s %s >out", command, option);
    struct result result = {outcome.status, .digest = digest_files()};
    snprintf(idle, sizeof idle, "--%s has no effect", name);
    result.is_called_idle = strstr(outcome.err, idle) != NULL;
    snprintf(idle, sizeof idle, "--%s ", name);
    result.is_named = strstr(outcome.err, idle) != NULL;
    return result;
}

/* `unseen` lists the options that take part, but leave no trace in this case. */
static void try_each_option(const char *command, const char *unseen)
{
    struct result base = run(command, "", NULL);
    cr_assert_eq(base.status, 0, "%s", command);
    const struct setting *setting;
    for (int i = 0; (setting = setting_at(i)); i++) {
        cr_assert(i < COUNT_OF(SAMPLES) && strcmp(SAMPLES[i][0], setting->name) == 0,
                  "--%s needs a sample", setting->name);
        char word[40];
        snprintf(word, sizeof word, " %s ", setting->name);
        if (!SAMPLES[i][1] || strstr(unseen, word))
            continue;
        struct result result = run(command, setting->name, SAMPLES[i][1]);
        bool has_changed = result.digest != base.digest;
        cr_expect(result.status != 0 || (has_changed ? !result.is_called_idle : result.is_named),
                  "fjell %s: --%s %s", command, setting->name,
                  has_changed ? "is called idle, and is not" : "is ignored in silence");
    }
}

#define LAND "--seed 1 --size 96 "
/* Places are found on a world of the default size, which is too slow for every option in turn. */
#define BARE_LAND LAND "--no-places "

Test(options, on_info_and_heights)
{
    try_each_option("info " BARE_LAND, " bounds places ");
    try_each_option("export " LAND "-o a.r16", " bounds ");
    try_each_option("export " LAND "-o a.obj", " bounds ");
}

Test(options, on_maps)
{
    try_each_option("export " LAND, " bounds ");
    try_each_option("export " LAND "--map relief -o a.png", " bounds ");
    try_each_option("export " BARE_LAND "--for unity", " bounds ");
}

Test(options, on_views)
{
    try_each_option("print " BARE_LAND "--color 256", " bounds detail ");
    try_each_option("export " BARE_LAND "--view iso --resolution 160", " bounds view detail ");
    try_each_option("export " LAND "--view fly --resolution 40", " bounds places ");
}

Test(options, on_walks_and_textures)
{
    const char *worlds[] = {"--preset archipelago --seed 1 --size 40",
                            "--preset marble --seed 1 --size 40"};
    for (int i = 0; i < 2 * COUNT_OF(worlds); i++) {
        char command[128];
        snprintf(command, sizeof command, "export %s %s", worlds[i / 2],
                 i % 2 ? "--map relief" : "-o a.asc");
        try_each_option(command, i == 3 ? " extent " : ""); /* gentle ground is drawn as hills */
    }
}

Test(options, on_files)
{
    succeeds(
        shell("export FJELL_OPTS='--seed 3 --size 48'; fjell export -o saved.png && "
              "fjell export --range 0:1800 -o a.r16 && fjell export a.r16 --relief 900 -o a.asc"));
    try_each_option("export ../a.asc --map relief", " rivers ");
    try_each_option("export ../a.r16 -o b.asc", "");
    try_each_option("export ../a.r16 --erosion 1 --rivers 1 -o b.asc", " plains ");
    try_each_option("export ../saved.png -o b.asc", " bounds ");
}
