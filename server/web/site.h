// The page's files. They are read once, so no request names a path on the disk, and a server that
// is upgraded while it runs goes on serving the page that matches it.
#pragma once

#include "common/platform/file.h"
#include "server/http/http_server.h"

typedef struct Site Site;

// Reads the folder's own files, of which index.html must be one.
Site *site_load(const char *folder, Error *error);
// NULL is allowed.
void site_free(Site *site);

HttpResponse site_answer(const Site *site, const HttpRequest *request);
