/* Exports of several frames: the tour, or a turn of the voxel view. */
#ifndef FJELL_EXPORT_VIDEO_H
#define FJELL_EXPORT_VIDEO_H

#include "io/audio.h"
#include "render/scene.h"
#include "settings/settings.h"

/* Makes `moment` and `scene` show frame number `frame` of `settings`. `audio` may be NULL. */
void video_seek(const struct settings *settings, int frame, struct audio *audio,
                struct settings *moment, struct scene *scene);

#endif
