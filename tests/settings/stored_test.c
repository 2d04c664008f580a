/* What released versions stored in their files. These texts are never edited: if one no longer
 * gives its world, the program needs a migration. */
#include "support/suite.h"

#include "settings/record.h"

#include <libdeflate.h>

SUITE(stored);

static const char FORMAT_1[] =
    "preset=fjords\nseed=p%C3%A5 ski\nsize=90x70\nwrap=no\nsea=40\nlevels=12\n"
    "palette=#102030,#ffffff\ngenerator=land\nsteps=600\nwalkers=24\nbounds=free\noctaves=8\n"
    "persistence=0.55\ncells=5\norder=1\nwalk-weight=1\nhills-weight=1\nridges-weight=1.8\n"
    "cells-weight=0\nwarp-weight=1\nextent=30\nrelief=1500\ngather=0.5\nerosion=1\nplains=0\n"
    "lakes=0.5\nglaciers=1\nmesas=0\ndunes=0\nvolcano=0\nrivers=1\ndetail=1\ntemperature=8\n"
    "latitude=2\nrain=1.3\nwind=250\nview=fly\nmap=terrain\nat=30,40\nzoom=2\nturn=15\n"
    "altitude=0\npitch=0\nvoxels=no\nclouds=yes\nlandmarks=yes\ntime=0\nhour=15.5\n"
    "exaggeration=1\ncontours=no\ngrid=none\ngrid-cells=20\ngrid-labels=no\nscale-bar=no\n"
    "legend=no\n";

Test(stored, format_1_gives_its_world_and_its_view)
{
    struct settings settings = settings_default();
    struct error error;
    cr_assert(record_load(&settings, FORMAT_1, &error), "%s", error.message);
    settings_apply_preset(&settings);
    cr_assert_str_eq(settings.seed, "på ski");
    cr_assert(settings.view == VIEW_FLY && settings.camera.at.y == 40 &&
              settings.camera.turn == 15 && settings.look.palette.own.stops[0] == 0x102030);

    const struct world *world = fixture_world(settings);
    uint32_t hash = libdeflate_crc32(0, world->heights->levels[0].cells, sizeof(float[70][90]));
    cr_assert_eq(hash, 0xf2bc5759, "0x%08x", hash);
    shared_release(world);
}
