#include "tests/support/bans.h"

#include "common/base/text.h"

Sanction ban_of(uint32_t host, int64_t expires, const char *reason)
{
    Sanction ban = {.range = address_range_of(address_ipv4(host, 0)), .expires = expires};
    TEXT_COPY(ban.reason, reason);
    return ban;
}

bool ban_save(sqlite3 *database, void *ban, Error *error)
{
    return community_save(database, &(CommunityChange){.imposed = ban}, error);
}

const Sanction *ban_at(const Sanctions *bans, uint32_t host, int64_t now)
{
    return sanctions_find(bans, &(Person){.key = {{1}}}, address_ipv4(host, 0), now);
}
