/* Tells the user of options that will not do what they seem to. */
#ifndef FJELL_CLI_ADVICE_H
#define FJELL_CLI_ADVICE_H

#include "cli/cli.h"

/* `typed` has a flag for each setting that was given on the command line. */
void advice_give(const struct settings *settings, const bool *typed, cli_command *command);

#endif
