#include "server/core/sanctions.h"

#include <stdlib.h>

#include "common/base/text.h"

const char *sanction_kind_name(int kind)
{
    return kind == SANCTION_BAN ? "ban" : "mute";
}

bool sanction_is_in_force(const Sanction *sanction, int64_t now)
{
    return sanction->expires == SANCTION_FOR_EVER || now < sanction->expires;
}

// Rounded up, and in no time zone.
static ShortText time_left(const Sanction *sanction, int64_t now)
{
    if (sanction->expires == SANCTION_FOR_EVER) {
        return (ShortText){""};
    }
    long long minutes = (sanction->expires - now - 1) / 60 + 1;
    long long hours = (minutes + 59) / 60;
    if (minutes < 120) {
        return minutes == 1 ? short_text(" for a minute")
                            : short_text(" for %lld minutes", minutes);
    }
    return hours < 48 ? short_text(" for %lld hours", hours)
                      : short_text(" for %lld days", (hours + 23) / 24);
}

Error sanction_explain(const Sanction *sanction, const PlayerKey *key, int64_t now)
{
    const char *what = sanction->kind == SANCTION_BAN ? "banned from this server" : "muted";
    ShortText left = time_left(sanction, now);
    Error words;
    if (player_key_is_set(&sanction->key) && !player_key_equal(&sanction->key, key)) {
        error_set(&words,
                  "Someone at your address is %s%s, and so are newcomers there. A moderator can "
                  "admit you: your key is %s.",
                  what, left.text, player_key_tag(key).text);
    } else {
        error_set(&words, "You are %s%s%s%s", what, left.text, sanction->reason[0] ? ": " : ".",
                  sanction->reason);
    }
    text_copy_chars(words.text, words.text, CHAT_CHARS_MAX);
    return words;
}

void sanctions_append(Sanctions *sanctions, const Sanction *sanction)
{
    sanctions->items =
        memory_grow(sanctions->items, sanctions->count, &sanctions->capacity, sizeof(Sanction));
    sanctions->items[sanctions->count++] = *sanction;
}

static bool have_same_subject(const Sanction *a, const Sanction *b)
{
    return player_key_equal(&a->key, &b->key) &&
           (player_key_is_set(&a->key) || address_range_equal(a->range, b->range));
}

void sanctions_remove(Sanctions *sanctions, const Sanction *like, int64_t now)
{
    int kept = 0;
    for (int i = 0; i < sanctions->count; i++) {
        const Sanction *sanction = &sanctions->items[i];
        if (sanction_is_in_force(sanction, now) && !have_same_subject(sanction, like)) {
            sanctions->items[kept++] = *sanction;
        }
    }
    sanctions->count = kept;
}

void sanctions_put(Sanctions *sanctions, const Sanction *sanction, int64_t now)
{
    sanctions_remove(sanctions, sanction, now);
    sanctions_append(sanctions, sanction);
}

void sanctions_free(Sanctions *sanctions)
{
    free(sanctions->items);
    *sanctions = (Sanctions){0};
}

// `keys` is how many sanctioned keys have been found at the person's address, with this one's.
static bool spares(const Sanction *sanction, const Person *person, int keys)
{
    bool was_known = person->known_since && person->known_since <= sanction->since;
    bool is_household = was_known && (keys == 1 || person_has_played(person));
    return person->role != ROLE_GUEST || (is_household && player_key_is_set(&sanction->key));
}

const Sanction *sanctions_find(const Sanctions *sanctions, const Person *person, Address address,
                               int64_t now)
{
    const Sanction *found = NULL;
    int keys = 0;
    for (int i = 0; i < sanctions->count; i++) {
        const Sanction *sanction = &sanctions->items[i];
        if (!sanction_is_in_force(sanction, now)) {
            continue;
        }
        if (player_key_equal(&sanction->key, &person->key)) {
            return sanction->is_exemption ? NULL : sanction;
        }
        if (address_range_has(sanction->range, address)) {
            keys += player_key_is_set(&sanction->key);
            found = spares(sanction, person, keys) ? found : sanction;
        }
    }
    return found;
}
