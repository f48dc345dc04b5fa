// Asks a server for its A2S info, and reads what comes back.
#include <string.h>

#include "common/base/text.h"
#include "protocol/query/a2s.h"
#include "protocol/query/a2s_wire.h"

size_t a2s_ask_info(uint32_t challenge, uint8_t request[A2S_REQUEST_MAX])
{
    A2sWriter writer = a2s_start_writing(request, A2S_REQUEST_MAX, A2S_ASK_INFO);
    a2s_put_text(&writer, A2S_INFO_WORDS);
    if (challenge != 0) {
        a2s_put_number(&writer, 4, challenge);
    }
    return writer.size;
}

bool a2s_read_challenge(const uint8_t *bytes, size_t size, uint32_t *challenge)
{
    A2sReader reader;
    bool is_challenge = a2s_start_reading(&reader, bytes, size) == A2S_TELL_CHALLENGE;
    *challenge = a2s_get_number(&reader, 4);
    return is_challenge && *challenge != 0;
}

// Keywords read "name=number,name=number". One that is missing or odd leaves `value` as it is.
static void read_keyword(const char *keywords, const char *name, int *value)
{
    char copy[NAME_SIZE];
    TEXT_COPY(copy, keywords);
    ShortText start = short_text("%s=", name);
    for (char *word = copy, *end = NULL; word; word = end ? end + 1 : NULL) {
        end = strchr(word, ',');
        if (end) {
            *end = '\0';
        }
        int read;
        if (text_starts_with(word, start.text) &&
            text_to_int(word + strlen(start.text), 0, UINT16_MAX, &read)) {
            *value = read;
        }
    }
}

static void read_extras(A2sReader *reader, A2sInfo *info)
{
    uint32_t flags = a2s_get_number(reader, 1);
    a2s_get_number(reader, flags & A2S_HAS_PORT ? 2 : 0);
    const char *keywords = flags & A2S_HAS_KEYWORDS ? a2s_get_text(reader) : "";
    int protocol = 0;
    read_keyword(keywords, "protocol", &protocol);
    read_keyword(keywords, "players", &info->players);
    read_keyword(keywords, "max", &info->players_max);
    read_keyword(keywords, "bots", &info->bots);
    read_keyword(keywords, "modes", &info->modes);
    info->is_compatible = protocol == PROTOCOL_VERSION;
}

bool a2s_read_info(const uint8_t *bytes, size_t size, A2sInfo *info)
{
    A2sReader reader;
    if (a2s_start_reading(&reader, bytes, size) != A2S_TELL_INFO) {
        return false;
    }
    a2s_get_number(&reader, 1); // A2S's own version.
    TEXT_COPY(info->name, a2s_get_text(&reader));
    TEXT_COPY(info->map, a2s_get_text(&reader));
    bool is_gloam = strcmp(a2s_get_text(&reader), A2S_FOLDER) == 0;
    a2s_get_text(&reader);      // The game's title.
    a2s_get_number(&reader, 2); // Its Steam application.
    info->players = (int)a2s_get_number(&reader, 1);
    info->players_max = (int)a2s_get_number(&reader, 1);
    info->bots = (int)a2s_get_number(&reader, 1);
    a2s_get_number(&reader, 2); // The kind of server and its system.
    info->has_password = a2s_get_number(&reader, 1) != 0;
    a2s_get_number(&reader, 1); // Anti-cheat.
    TEXT_COPY(info->version, a2s_get_text(&reader));
    read_extras(&reader, info);
    return is_gloam && !reader.has_failed;
}
