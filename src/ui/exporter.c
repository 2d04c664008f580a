#include "ui/exporter.h"

#include "base/quote.h"
#include "base/shared.h"
#include "export/export.h"

#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const float WORLD_SHARE = 0.4F;
enum { MOST_NAMES_LISTED = 6 };

static bool run(void *context, struct task *task)
{
    struct exporter *exporter = context;
    const struct settings *settings = &exporter->settings;
    if (!export_check(settings, &task->error))
        return false;
    if (!exporter->world) {
        struct world_order order = settings_world_order(settings);
        order.share = WORLD_SHARE;
        exporter->world = world_create(&order, task);
    }
    struct scene scene = {0};
    bool ok = exporter->world &&
              scene_create(&scene, exporter->world, &settings->look, TONES_FULL, &task->error) &&
              export_run(settings, &scene, &exporter->result, task);
    scene_free(&scene);
    return ok;
}

void exporter_start(struct exporter *exporter, const struct settings *settings,
                    const struct world *world)
{
    *exporter = (struct exporter){.settings = *settings, .world = shared_retain(world)};
    job_start(&exporter->job, run, exporter);
}

/* The files share a directory, and all but the end of their names. */
static void add_scp_command(const char *host, const char *port, const char *path, size_t shared,
                            struct buffer *out)
{
    struct buffer start = {0};
    struct buffer source = {0};
    const struct passwd *user = getpwuid(geteuid());
    buffer_add(&start, path, shared);
    buffer_format(&source, strchr(host, ':') ? "%s%s[%s]:" : "%s%s%s:", user ? user->pw_name : "",
                  user ? "@" : "", host);
    /* The far end expands the path again, as a pattern. */
    for (const char *at = buffer_text(&start); *at; at++)
        buffer_format(&source, "%s%c", strchr(" \t*?[]{}()<>|&;$`'\"\\!#", *at) ? "\\" : "", *at);
    buffer_add_text(&source, path[shared] ? "*" : "");
    buffer_add_text(out, "scp ");
    if (strcmp(port, "22") != 0) {
        buffer_add_text(out, "-P ");
        quote_for_shell(out, port);
        buffer_add_text(out, " ");
    }
    quote_for_shell(out, buffer_text(&source));
    buffer_add_text(out, " .\n");
    buffer_free(&start);
    buffer_free(&source);
}

void exporter_report(const struct exporter *exporter, struct buffer *out)
{
    const char *connection = getenv("SSH_CONNECTION");
    char host[128];
    char port[16];
    bool is_remote = connection && sscanf(connection, "%*s %*s %127s %15s", host, port) == 2;
    char first[PATH_MAX] = "";
    size_t shared = 0;
    int count = 0;
    for (size_t at = 0; at < exporter->result.names.length;
         at += strlen(exporter->result.names.bytes + at) + 1) {
        const char *name = exporter->result.names.bytes + at;
        char absolute[PATH_MAX];
        if (strcmp(name, "-") == 0)
            return;
        if (is_remote && realpath(name, absolute))
            name = absolute;
        if (count == 0)
            shared = (size_t)snprintf(first, sizeof first, "%s", name);
        while (strncmp(first, name, shared) != 0)
            shared--;
        if (++count > MOST_NAMES_LISTED)
            continue;
        buffer_add_text(out, "wrote ");
        quote_for_shell(out, name);
        buffer_add_text(out, "\n");
    }
    if (count > MOST_NAMES_LISTED)
        buffer_format(out, "and %d more\n", count - MOST_NAMES_LISTED);
    if (count > 0)
        buffer_add_text(out, exporter->result.shape);
    if (is_remote && count > 0)
        add_scp_command(host, port, first, shared, out);
}

void exporter_free(struct exporter *exporter)
{
    job_stop(&exporter->job);
    shared_release(exporter->world);
    exporter->world = NULL;
    buffer_free(&exporter->result.names);
    buffer_free(&exporter->result.instructions);
}
