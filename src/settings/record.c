#include "settings/record.h"

#include "base/quote.h"
#include "io/format.h"
#include "render/layer.h"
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

static void add_file(const struct settings *settings, struct buffer *out)
{
    struct size size = settings->recipe.size;
    buffer_add_text(out, settings->file[0] == '-' && settings->file[1] ? " ./" : " ");
    quote_for_shell(out, settings->file);
    if (settings->input_format != FORMAT_AUTO)
        buffer_format(out, " --format %s", format_name(settings->input_format));
    if (settings_is_given(settings, "size"))
        buffer_format(out, " --size %dx%d", size.width, size.height);
    if (settings->byte_order == BYTES_BIG)
        buffer_add_text(out, " --byte-order big");
}

void record_command(const struct settings *settings, struct buffer *out)
{
    struct settings usual = settings_of_preset(settings, settings->preset);
    usual.preset = settings_default().preset;
    strcpy(usual.seed, settings->source ? "0" : "");
    /* With the flow map, no --rivers would mean some. */
    if (settings->source && settings->look.layer == LAYER_FLOW)
        usual.recipe.rivers = 1;

    buffer_add_text(out, "fjell");
    if (settings->source)
        add_file(settings, out);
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

static bool load_line(struct settings *settings, const bool *is_users, const char *name,
                      const char *stored, struct error *error)
{
    const struct setting *setting = setting_find(name);
    if (!setting || setting->stage == STAGE_NONE || setting->group > GROUP_VIEW)
        return error_fail(
            error, "'%s' is no setting of a world or a view; a newer fjell may know it", name);
    struct buffer value = {0};
    quote_undo_storage(&value, stored, strcspn(stored, "\r\n"));
    bool ok = is_users[setting_index(setting)] ||
              settings_set(settings, name, buffer_text(&value), error);
    buffer_free(&value);
    return ok;
}

bool record_load(struct settings *settings, const char *text, struct error *error)
{
    bool is_users[SETTINGS_MAX];
    memcpy(is_users, settings->given, sizeof is_users);
    for (text += strspn(text, "\r\n"); *text; text += strspn(text, "\r\n")) {
        char name[40];
        size_t length = strcspn(text, "=\r\n");
        snprintf(name, sizeof name, "%.*s", (int)length, text);
        if (!load_line(settings, is_users, name, text + length + (text[length] == '='), error))
            return false;
        text += strcspn(text, "\r\n");
    }
    return true;
}
