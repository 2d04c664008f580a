/* The command line, and the four commands. */
#ifndef FJELL_CLI_CLI_H
#define FJELL_CLI_CLI_H

#include "settings/settings.h"

/* Returns the exit status. */
int cli_main(int count, char **arguments);

/* The settings are complete and checked. */
typedef bool cli_command(const struct settings *settings, struct error *error);

cli_command explore_command, export_command, print_command, info_command;

#endif
