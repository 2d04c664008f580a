#include "io/format.h"

#include "base/memory.h"
#include "io/formats.h"
#include "io/y4m.h"

#include <strings.h>

static const struct format FORMATS[] = {
    [FORMAT_AUTO] = {.name = "auto"},
    [FORMAT_PNG] = {"png",
                    {".png"},
                    png_recognize,
                    png_read_grey,
                    png_write,
                    .has_pictures = true,
                    .has_8_bits = true},
    [FORMAT_Y4M] = {"y4m", {".y4m"}, .write = y4m_write_frame, .has_pictures = true},
    {"raw", {".raw"}, .read = raw_read, .write = raw_write, .has_8_bits = true},
    {"r16", {".r16"}, .read = raw_read, .write = raw_write},
    {"r32", {".r32"}, .read = raw_read_float, .write = raw_write, .has_floats = true},
    {"asc", {".asc"}, asc_recognize, asc_read, asc_write, .has_floats = true},
    {"geotiff",
     {".tif", ".tiff"},
     geotiff_recognize,
     geotiff_read,
     geotiff_write,
     .has_floats = true},

    {"obj", {".obj"}, .write = mesh_write_obj, .has_floats = true, .is_mesh = true},
    {"stl", {".stl"}, .write = mesh_write_stl, .has_floats = true, .is_mesh = true},
    {"hgt", {".hgt"}, .read = raw_read_srtm},
    {"r8", {".r8"}, .read = raw_read_bytes},
    {"terrain-rgb", .read = png_read_terrain_rgb},
    {"terrarium", .read = png_read_terrarium},
};

const struct format *format_at(int index)
{
    return index < COUNT_OF(FORMATS) ? &FORMATS[index] : NULL;
}

const char *format_name(int index)
{
    return format_at(index) ? FORMATS[index].name : NULL;
}

const char *format_extension(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot : "";
}

int format_for_extension(const char *extension)
{
    for (int i = 0; i < COUNT_OF(FORMATS); i++)
        for (const char *const *known = FORMATS[i].extensions; *known; known++)
            if (strcasecmp(*known, extension) == 0)
                return i;
    return FORMAT_AUTO;
}
