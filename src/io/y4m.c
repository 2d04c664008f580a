#include "io/y4m.h"

#include "base/memory.h"

void y4m_write_header(struct size size, float frames_per_second, FILE *stream)
{
    fprintf(stream, "YUV4MPEG2 W%d H%d F%d:1000 Ip A1:1 C420jpeg\n", size.width, size.height,
            round_to_int((double)frames_per_second * 1000));
}

static int weigh(const uint8_t *pixel, int red, int green, int blue)
{
    return red * pixel[0] + green * pixel[1] + blue * pixel[2];
}

bool y4m_write_frame(struct raster *raster, FILE *stream, struct error *error)
{
    const uint8_t *pixels = raster->samples;
    struct size size = raster->size;
    int half_width = divide_up(size.width, 2);
    int quarter = half_width * divide_up(size.height, 2);
    int count = raster_count(raster);
    uint8_t *planes = memory_array(count + 2 * quarter, 1, error);
    if (!planes)
        return false;
    for (int i = 0; i < count; i++)
        planes[i] = (uint8_t)(16 + ((weigh(&pixels[3 * i], 66, 129, 25) + 128) >> 8));
    for (int i = 0; i < quarter; i++) {
        int blueness = 0;
        int redness = 0;
        for (int corner = 0; corner < 4; corner++) {
            int x = min_int(i % half_width * 2 + corner % 2, size.width - 1);
            int y = min_int(i / half_width * 2 + corner / 2, size.height - 1);
            blueness += weigh(&pixels[3 * (y * size.width + x)], -38, -74, 112);
            redness += weigh(&pixels[3 * (y * size.width + x)], 112, -94, -18);
        }
        planes[count + i] = (uint8_t)(((128 << 10) + blueness + 512) >> 10);
        planes[count + quarter + i] = (uint8_t)(((128 << 10) + redness + 512) >> 10);
    }
    fputs("FRAME\n", stream);
    fwrite(planes, 1, (size_t)(count + 2 * quarter), stream);
    free(planes);
    return true;
}
