// Answers requests for the status page from a cache. However many come, the tick thread is asked
// once a second at most, and the database once in ten.
#pragma once

#include "server/http/http_server.h"

typedef struct StatusPage StatusPage;
typedef struct Host Host;

StatusPage *status_page_new(Host *host);
// Once the HTTP thread has ended.
void status_page_free(StatusPage *page);

// An HttpHandler, whose context is the page.
HttpResponse status_page_answer(void *context, const HttpRequest *request);
