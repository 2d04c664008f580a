#include "settings/record.h"

#include "base/quote.h"
#include "settings/setting.h"

static void add_option(const struct setting *setting, const char *value, struct buffer *out)
{
    if (setting->type == &TYPE_FLAG) {
        buffer_format(out, " --%s%s", strcmp(value, "yes") == 0 ? "" : "no-", setting->name);
        return;
    }
    buffer_format(out, " --%s ", setting->name);
    quote_for_shell(out, value);
}

/* Calls `add` with the text of each setting that is part of the picture and differs from `usual`.
 */
static void each_value(const struct settings *settings, const struct settings *usual,
                       enum setting_group last,
                       void (*add)(const struct setting *, const char *, struct buffer *),
                       struct buffer *out)
{
    struct buffer value = {0};
    const struct setting *setting;
    for (int i = 0; (setting = setting_at(i)); i++) {
        if (setting->stage == STAGE_NONE || setting->group > last ||
            !setting_applies(setting, settings_kind(settings)) ||
            (usual && !setting_differs(setting, settings, usual)))
            continue;
        value.length = 0;
        setting_format(setting, settings, &value);
        if (value.length > 0)
            add(setting, buffer_text(&value), out);
    }
    out->failed |= value.failed;
    buffer_free(&value);
}

void record_command(const struct settings *settings, struct buffer *out)
{
    struct settings usual = settings_default();
    int default_preset = usual.preset;
    usual.preset = settings->preset;
    settings_apply_preset(&usual);
    usual.preset = default_preset;
    buffer_add_text(out, "fjell");
    each_value(settings, &usual, GROUP_TERMINAL, add_option, out);
}

static void add_line(const struct setting *setting, const char *value, struct buffer *out)
{
    buffer_format(out, "%s=", setting->name);
    quote_for_storage(out, value);
    buffer_add_text(out, "\n");
}

void record_store(const struct settings *settings, struct buffer *out)
{
    each_value(settings, NULL, GROUP_VIEW, add_line, out);
}
