/* A libFuzzer harness for every reader, and for stored settings. See fjell-internals(7). */
#include "base/shared.h"
#include "io/format.h"
#include "io/infile.h"
#include "settings/record.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

/* The first byte chooses the format, and the rest is the file. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    if (count < 2)
        return 0;
    struct error error;
    struct buffer file = {0};
    buffer_add(&file, bytes + 1, count - 1);
    struct settings settings = settings_default();
    record_load(&settings, buffer_text(&file), &error);

    struct reading reading = {
        .stream = fmemopen(file.bytes, file.length, "rb"),
        .name = "N10E010",
        .hints = {.format = format_at(bytes[0] % 32) ? bytes[0] % 32 : FORMAT_AUTO,
                  .stored_version = RECORD_VERSION},
        .error = &error};
    if (infile_read_stream(&reading) && reading.settings.length == 0 &&
        grid_count(reading.ground->heights.levels) < 1 << 12) {
        settings = settings_default();
        settings.source = reading.ground;
        settings_apply_preset(&settings);
        struct world_order order = settings_world_order(&settings);
        shared_release(world_create(&order, &(struct task){0}));
    }
    shared_release(reading.ground);
    buffer_free(&reading.settings);
    buffer_free(&file);
    return 0;
}
