#include "common/maps/tiled/tile_data.h"

#include <math.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include "common/base/little_endian.h"
#include <zlib.h>
#include <zstd.h>

// Each succeeds only if the bytes unpack to exactly `to_size`.
typedef bool (*Unpack)(uint8_t *to, size_t to_size, const uint8_t *from, size_t from_size);

static bool unpack_plain(uint8_t *to, size_t to_size, const uint8_t *from, size_t from_size)
{
    memcpy(to, from, from_size < to_size ? from_size : to_size);
    return from_size == to_size;
}

static bool unpack_deflate(uint8_t *to, size_t to_size, const uint8_t *from, size_t from_size)
{
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {
        .next_in = from, .avail_in = (uInt)from_size, .next_out = to, .avail_out = (uInt)to_size};
    bool is_whole = inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK &&
                    inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return is_whole;
}

static bool unpack_zstd(uint8_t *to, size_t to_size, const uint8_t *from, size_t from_size)
{
    return ZSTD_decompress(to, to_size, from, from_size) == to_size;
}

static Unpack find_unpack(const char *compression)
{
    static const struct {
        const char *name;
        Unpack unpack;
    } COMPRESSIONS[] = {
        {"", unpack_plain},
        {"zlib", unpack_deflate},
        {"gzip", unpack_deflate},
        {"zstd", unpack_zstd},
    };
    for (int i = 0; i < COUNT_OF(COMPRESSIONS); i++) {
        if (strcmp(compression, COMPRESSIONS[i].name) == 0) {
            return COMPRESSIONS[i].unpack;
        }
    }
    return NULL;
}

static bool read_base64(const char *text, const char *compression, uint32_t *gids, int count,
                        Error *error)
{
    Unpack unpack = find_unpack(compression);
    if (!unpack) {
        return error_set(error,
                         "unknown compression \"%.32s\"; in Tiled, choose another Tile Layer "
                         "Format under Map > Map Properties",
                         compression);
    }
    size_t length = strlen(text);
    size_t size = 0;
    uint8_t *bytes = NEW_ARRAY(uint8_t, length + 1);
    bool is_base64 = sodium_base642bin(bytes, length, text, length, " \t\r\n", &size, NULL,
                                       sodium_base64_VARIANT_ORIGINAL) == 0;
    bool is_unpacked = is_base64 && unpack((uint8_t *)gids, count * sizeof *gids, bytes, size);
    free(bytes);
    if (!is_base64) {
        return error_set(error, "the tile data is not valid base64");
    }
    if (!is_unpacked) {
        return error_set(error, "the %s tile data is damaged, or does not hold %d tiles",
                         compression[0] ? compression : "base64", count);
    }
    for (int i = 0; i < count; i++) {
        gids[i] = little_endian_get32((const uint8_t *)&gids[i]);
    }
    return true;
}

// Reads one number and the comma after it, if there is one.
static bool read_gid(const char **text, uint32_t *gid)
{
    char *end = NULL;
    double number = strtod(*text, &end);
    bool is_gid = end > *text && number >= 0 && number <= UINT32_MAX && number == floor(number);
    end += strspn(end, " \t\r\n");
    *gid = is_gid ? (uint32_t)number : 0;
    *text = end + (*end == ',');
    return is_gid && (*end == ',' || !*end);
}

static bool read_csv(const char *text, uint32_t *gids, int count, Error *error)
{
    int found = 0;
    for (uint32_t gid; *(text += strspn(text, " \t\r\n")); found++) {
        if (!read_gid(&text, found < count ? &gids[found] : &gid)) {
            return error_set(error, "item %d of the tile data is not a tile number", found + 1);
        }
    }
    return found == count ||
           error_set(error, "the tile data holds %d tiles, where its size needs %d", found, count);
}

bool tile_data_read(const cJSON *block, const char *compression, uint32_t *gids, int count,
                    Error *error)
{
    const cJSON *numbers = cJSON_GetObjectItem(block, "gids");
    const cJSON *data = cJSON_GetObjectItem(block, "data");
    if (cJSON_IsString(numbers)) {
        return read_csv(numbers->valuestring, gids, count, error);
    }
    if (cJSON_IsString(data)) {
        return read_base64(data->valuestring, compression, gids, count, error);
    }
    return error_set(error, cJSON_IsArray(data) ? "the tile data holds more than tile numbers"
                                                : "the tile data is missing");
}
