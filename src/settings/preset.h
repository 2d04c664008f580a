/* Named sets of settings. */
#ifndef FJELL_SETTINGS_PRESET_H
#define FJELL_SETTINGS_PRESET_H

struct preset {
    const char *name;
    const char *summary;
    const char *settings; /* name=value, with spaces between; the rest keep the table's defaults */
};

/* NULL past the last. */
const struct preset *preset_at(int index);
const char *preset_name(int index);

#endif
