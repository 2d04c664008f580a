/* Each allocation and each write of an export fails in turn. */
#include "support/suite.h"

#include "faulty/faults.h"

SHELL_SUITE(failures);

/* Afterward the directory is as it was, or else as a run with no fault leaves it. */
static void fail_each_call(const char *arguments, const char *old_file)
{
    succeeds(shell("mkdir before; echo old >before/%s; cp -r before after; cd after; "
                   "fjell export -q --seed 3 --size 24 %s",
                   old_file, arguments));
    int failures = 0;
    for (int fault = 1;; fault++) {
        struct outcome outcome = shell(
            "rm -rf run; cp -r before run; cd run; FAULT=%d '%s/tests/faulty/fjell' export -q "
            "--threads 1 --seed 3 --size 24 %s >/dev/null; status=$?; "
            "diff -r . ../$( ((status == 1)) && echo before || echo after); exit $status",
            fault, BUILD_DIRECTORY, arguments);
        CHECK(!*outcome.out, "fault %d: %s", fault, outcome.out);
        if (outcome.status == FAULT_NOT_REACHED)
            break;
        if (outcome.status != 0)
            fails(outcome, 1, strstr(outcome.err, "memory") ? "memory" : "No space left");
        failures += outcome.status != 0;
    }
    cr_assert_gt(failures, 10);
}

Test(failures, the_standard_three)
{
    fail_each_call("", "island-3-levels.png");
}

Test(failures, an_engine_in_a_new_directory)
{
    fail_each_call("--preset cells --for unity --tiles 2x1 -o game/v1.2", "other");
}

Test(failures, a_flight_over_an_old_file)
{
    fail_each_call("--preset classic --no-voxels --frames 2 --resolution 16 -o old.y4m", "old.y4m");
}

Test(failures, voxels_over_an_old_file)
{
    fail_each_call("--preset classic --view iso --turn 10 --resolution 64 -o old.png", "old.png");
}

Test(failures, a_mesh_over_an_old_file)
{
    fail_each_call("--preset cells -o old.obj", "old.obj");
}

Test(failures, a_tile_map_over_an_old_file)
{
    fail_each_call("--preset classic --resolution 8 -o old.tmx", "old.tmx");
}

#ifdef HAVE_JANSSON
Test(failures, a_textured_mesh_and_features_over_old_files)
{
    fail_each_call("--preset classic -o old.glb", "old.glb");
    succeeds(shell("rm -r before after"));
    fail_each_call("--preset classic -o old.geojson", "old.geojson");
}
#endif

Test(failures, missing_directories_are_made_and_a_blocked_one_is_named_at_once)
{
    succeeds(shell("export FJELL_OPTS='--seed 1 --size 8 --map height'; mkdir kept; "
                   "fjell export -o 'my game//new/../maps/' && fjell export -o -/a/ && "
                   "cmp 'my game'/maps/*.png ./-/a/*.png && touch plain"));
    fails(shell("fjell export --size 8 -o plain/a/b/"), 1, "plain/a: Not a directory");
    fails(shell("ulimit -f 1; fjell export --size 128 -o new/../kept/a/"), 1, "File too large");
    succeeds(shell("test ! -e new && rmdir kept"));
}
