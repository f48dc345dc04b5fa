// gloam-server: hosts games, administers a running server, or checks levels.
#include <string.h>

#include "server/check/check.h"
#include "server/program/program.h"

int main(int argc, char **argv)
{
    const char **words = (void *)(argv + 1);
    const char *job = argc > 1 ? argv[1] : "";
    if (strcmp(job, "check") == 0) {
        return check_run(words + 1, stdout, stderr);
    }
    return strcmp(job, "ctl") == 0 ? ctl_main(words + 1) : serve_main(words);
}
