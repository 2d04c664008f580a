#include "bench/bench.h"
#include "io/mesh/mesh.h"

#include "base/shared.h"
#include "settings/preset.h"
#include "support/measures.h"

#include <stdio.h>

/* The mean over several seeds of the best time for each. */
static double time_world(const char *preset, int size, int seeds, int rounds)
{
    double sum = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        double best;
        TIME_BEST(best, rounds,
                  shared_release(fixture_world(
                      fixture_settings("--preset %s --size %d --seed %d", preset, size, seed))));
        sum += best;
    }
    return sum / seeds;
}

static void measure_preset(const char *preset)
{
    const struct world *coarse = fixture_world(fixture_settings("--preset %s --size 512", preset));
    const struct world *fine = fixture_world(fixture_settings("--preset %s --size 2048", preset));
    struct realism realism = measure_realism(coarse);
    printf("%s:\n", preset);
    report_at_most("  dry land in pits", 100 * realism.in_pits, 2, "%");
    report_at_least("  valley slope over hillside slope (at most 0.5)", realism.slope_ratio, 0.15,
                    "");
    report_at_least("  correlation of heights, 512 with 2048", measure_correlation(coarse, fine),
                    0.98, "");
    shared_release(coarse);
    shared_release(fine);
}

static void report_slopes(const char *options, struct slopes limit, double least_median)
{
    struct slopes slopes = measure_slopes(options, 20);
    report_at_least("  land under 5 degrees, median of 20 seeds", 100 * slopes.flat, limit.flat,
                    "%");
    report_at_most("  land over 45 degrees", 100 * slopes.steep, limit.steep, "%");
    report_at_least("  median slope", slopes.median, least_median, "degrees");
    report_at_most("  median slope", slopes.median, limit.median, "degrees");
}

static double time_places(int seeds)
{
    double sum = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        double best;
        TIME_BEST(best, 5, {
            struct scene scene = fixture_peopled(fixture_settings("--seed %d", seed), TONES_FULL);
            scene_free(&scene);
        });
        sum += best;
    }
    return sum / seeds;
}

static void report_mesh(void)
{
    const struct world *world = fixture_world(fixture_settings(PLAIN "--seed 7 --size 1025"));
    struct raster raster = {world->size, .samples = fixture_heights(world, fixture_cells(world)),
                            .tolerance = 10};
    struct mesh mesh;
    double best;
    TIME_BEST(best, 7, {
        require(mesh_create(&mesh, &raster, &(struct error){0}), "a mesh");
        mesh_free(&mesh);
    });
    report_at_most("adaptive mesh of 1025x1025 within 10 m", best / yardstick, 5.5, "Y");
    report_at_most("  its triangles", mesh.triangle_count / 1000.0, 190, "thousand");
    free(raster.samples);
    shared_release(world);
}

static void report_chart(const char *style)
{
    const int seeds = 3;
    double sum = 0, best;
    char label[64];
    for (int seed = 1; seed <= seeds; seed++) {
        TIME_BEST(
            best, 3,
            require(
                shell("fjell export --seed %d --style %s -o - >/dev/null", seed, style).status == 0,
                "a map"));
        sum += best;
    }
    snprintf(label, sizeof label, "%s map, 2000 pixels, whole process", style);
    report_at_most(label, sum / seeds / yardstick, 25, "Y");
}

void bench_worlds(void)
{
    double usual = time_world("island", 1024, 3, 5);
    report_at_most("default world, 1024x1024", usual / yardstick, 2.2, "Y");
    report_at_most("that, with its places, roads and towns", time_places(3) / yardstick, 4, "Y");
    report_at_most("road grade on island, 95th percentile of 10 seeds",
                   100 * measure_road_grade(10), 12, "%");
    report_mesh();
    report_chart("ink");
    report_chart("atlas");
    double slowest = 0;
    char label[64] = "";
    for (int i = 1; preset_name(i); i++) {
        double seconds = time_world(preset_name(i), 1024, 2, 3);
        if (seconds > slowest)
            snprintf(label, sizeof label, "slowest preset (%s)", preset_name(i));
        slowest = fmax(slowest, seconds);
    }
    report_at_most(label, slowest / yardstick, 18, "Y");
    report_at_most("4096x4096 against 1024x1024", time_world("island", 4096, 3, 2) / usual, 20,
                   "x time");
    report_at_most("4096x4096, peak memory",
                   peak_memory("fjell info --seed 1 --size 4096 >/dev/null") / 4096 / 4096, 40,
                   "B/cell");
    measure_preset("island");
    report_slopes("--preset island", (struct slopes){15, 5, 18}, 5);
    measure_preset("alps");
    report_slopes("--preset alps", (struct slopes){4, 15, 34}, 20);
}
