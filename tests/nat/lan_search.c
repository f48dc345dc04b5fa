// lan-search [MEETING_POINT]: prints what the Server Browser finds on this network or, given a
// meeting point, on its public list.
#include <stdio.h>
#include <stdlib.h>

#include "client/net/server_browser.h"
#include "common/platform/clock.h"

int main(int argc, char **argv)
{
    Error error;
    ServerBrowser *browser = server_browser_new(&error);
    if (!browser) {
        fprintf(stderr, "lan-search: %s\n", error.text);
        return EXIT_FAILURE;
    }
    if (argc > 1) {
        server_browser_fetch_list(browser, argv[1]);
    } else {
        server_browser_search_lan(browser);
    }
    while (server_browser_is_busy(browser)) {
        server_browser_update(browser, clock_now());
        clock_sleep_until(clock_now() + 5 * MILLISECOND);
    }
    for (int i = 0; i < server_browser_count(browser); i++) {
        const Listing *listing = server_browser_listing(browser, i);
        printf("%s %s\n", listing->address, listing->info.name);
    }
    server_browser_free(browser);
    return EXIT_SUCCESS;
}
