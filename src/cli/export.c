#include "cli/cli.h"

#include "cli/await.h"
#include "cli/console.h"
#include "ui/exporter.h"
#include "ui/report.h"
#include "ui/wakeup.h"

bool export_command(const struct settings *settings, struct error *error)
{
    if (!wakeup_start(false, error))
        return false;
    struct exporter exporter;
    exporter_start(&exporter, settings, NULL);
    bool ok = await_job(settings, &exporter.job, error);
    if (ok) {
        struct buffer report = {0};
        console_note_seed(settings);
        report_export(&exporter.result, &report);
        console_report(settings, &report);
        ok = console_print(&exporter.result.instructions, error);
    }
    exporter_free(&exporter);
    return ok;
}
