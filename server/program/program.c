#include "server/program/program.h"

#include "common/platform/process.h"
#include "server/admin/admin.h"

ConfigSources program_sources(const char *const *words)
{
    return (ConfigSources){words, process_environment()};
}

int program_fail(const Error *error, int status)
{
    fprintf(stderr, "gloam-server: %s\n", error->text);
    return status;
}

void program_print_help(FILE *out)
{
    fputs(
        "usage: gloam-server [OPTION]...                    host games; needs no options\n"
        "       gloam-server --print-config [OPTION]...     show the settings as JSON\n"
        "       gloam-server ctl [OPTION]... COMMAND        administer a running server\n"
        "       gloam-server check [OPTION]... LEVEL...     validate levels; takes --json, --play\n"
        "       gloam-server --help | --version\n\n",
        out);
    config_print_options(out);
    fputs("\nCommands, for ctl or the server's stdin:\n", out);
    admin_print_commands(out);
}
