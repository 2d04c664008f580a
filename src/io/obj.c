/* Heights as triangles in Wavefront's OBJ, for 3D programs. */
#include "io/format.h"

/* Metres, with x east, y up and z south. A void is a hole. */
static bool obj_write(struct raster *raster, FILE *stream, struct error *error)
{
    (void)error;
    int width = raster->size.width;
    int height = raster->size.height;
    fputs("# " PACKAGE_STRING ": metres, x east, y up, z south\n", stream);
    for (int y = 0; y < height && !ferror(stream); y++) {
        for (int x = 0; x < width; x++) {
            double up = (double)raster_height(raster, x, y) * raster->metres[2];
            fprintf(stream, "v %.7g %.7g %.7g\nvt %.6f %.6f\n",
                    (raster->first.x + x) * raster->metres[0], isnan(up) ? 0 : up,
                    (raster->first.y + y) * raster->metres[1], (x + 0.5) / width,
                    1 - (y + 0.5) / height);
        }
    }
    for (int y = 0; y + 1 < height && !ferror(stream); y++) {
        for (int x = 0; x + 1 < width; x++) {
            int north = y * width + x + 1;
            int south = north + width;
            if (!isnan(raster_height(raster, x, y) + raster_height(raster, x + 1, y) +
                       raster_height(raster, x, y + 1) + raster_height(raster, x + 1, y + 1)))
                fprintf(stream, "f %d/%d %d/%d %d/%d\nf %d/%d %d/%d %d/%d\n", north, north, south,
                        south, south + 1, south + 1, north, north, south + 1, south + 1, north + 1,
                        north + 1);
        }
    }
    return true;
}

const struct format OBJ_FORMAT = {
    .name = "obj",
    .extensions = {".obj"},
    .write = obj_write,
    .has_floats = true,
    .is_mesh = true,
};
