#include "common/platform/process.h"

#include <malloc.h>
#include <sys/resource.h>

void process_allow_many_sockets(void)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

void process_trim_memory(void)
{
    malloc_trim(0);
}
