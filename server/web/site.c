#include "server/web/site.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "common/base/text.h"

#define INDEX "index.html"

enum { SITE_MIB_MAX = 64, HASH_DIGITS_MIN = 8, GZIP_TRAILER_SIZE = 8 };

typedef struct {
    FileInfo info;
    char *bytes;
    size_t size;
    uint32_t checksum;
} SiteFile;

struct Site {
    SiteFile *files;
    int count;
};

static const SiteFile *find(const Site *site, const char *name, const char *suffix)
{
    size_t size = strlen(name);
    for (const SiteFile *file = site->files; file < site->files + site->count; file++) {
        if (strncmp(file->info.name, name, size) == 0 &&
            strcmp(file->info.name + size, suffix) == 0) {
            return file;
        }
    }
    return NULL;
}

static bool is_visible(const char *name)
{
    return name[0] != '.';
}

static bool read_files(Site *site, const char *folder, const FileInfo *infos, int count,
                       Error *error)
{
    int64_t room = (int64_t)SITE_MIB_MAX << 20;
    for (const FileInfo *info = infos; info < infos + count; info++) {
        if (!info->is_regular) {
            continue;
        }
        if (info->bytes > room) {
            return error_set(error, "%s: its files are over %d MiB in all", folder, SITE_MIB_MAX);
        }
        SiteFile file = {.info = *info};
        file.bytes = file_read(path_join(folder, info->name).text, (size_t)room, &file.size, error);
        if (!file.bytes) {
            return false;
        }
        file.checksum = (uint32_t)crc32_z(0, (const Bytef *)file.bytes, file.size);
        room -= (int64_t)file.size;
        site->files[site->count++] = file;
    }
    return true;
}

Site *site_load(const char *folder, Error *error)
{
    if (!file_exists(path_join(folder, INDEX).text)) {
        error_set(error, "there is no " INDEX " in %s", folder);
        return NULL;
    }
    int count;
    FileInfo *infos = folder_list(folder, is_visible, &count, error);
    if (!infos) {
        error_wrap(error, "%s", folder);
        return NULL;
    }
    Site *site = NEW(Site);
    site->files = NEW_ARRAY(SiteFile, count);
    bool is_read = read_files(site, folder, infos, count, error);
    free(infos);
    if (!is_read) {
        site_free(site);
        return NULL;
    }
    return site;
}

void site_free(Site *site)
{
    if (!site) {
        return;
    }
    for (int i = 0; i < site->count; i++) {
        free(site->files[i].bytes);
    }
    free(site->files);
    free(site);
}

static const char *type_of(const char *name)
{
    static const char *const TYPES[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".mjs", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".wasm", "application/wasm"},
        {".json", "application/json"},
        {".webmanifest", "application/manifest+json"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".ico", "image/x-icon"},
        {".ttf", "font/ttf"},
        {".otf", "font/otf"},
        {".woff2", "font/woff2"},
    };
    const char *extension = strrchr(name, '.');
    for (int i = 0; extension && i < COUNT_OF(TYPES); i++) {
        if (strcmp(extension, TYPES[i][0]) == 0) {
            return TYPES[i][1];
        }
    }
    return "application/octet-stream";
}

// As in gloam.3fa9c2d1.wasm.
static bool is_named_by_hash(const char *name)
{
    for (const char *dot = strchr(name, '.'); dot; dot = strchr(dot + 1, '.')) {
        size_t digits = strspn(dot + 1, "0123456789abcdef");
        if (digits >= HASH_DIGITS_MIN && dot[1 + digits] == '.') {
            return true;
        }
    }
    return false;
}

static bool accepts_gzip(const HttpRequest *request)
{
    const char *codings = request->headers[HEADER_ACCEPT_ENCODING];
    const char *gzip = codings ? strstr(codings, "gzip") : NULL;
    if (!gzip) {
        return false;
    }
    const char *weight = gzip + strcspn(gzip, "=,");
    return *weight != '=' || strtod(weight + 1, NULL) > 0;
}

// A gzip file ends with the checksum of what it holds, which shows up one left from older contents.
static bool is_twin(const SiteFile *packed, const SiteFile *file)
{
    if (!packed || packed->size < GZIP_TRAILER_SIZE) {
        return false;
    }
    const uint8_t *trailer = (const uint8_t *)packed->bytes + packed->size - GZIP_TRAILER_SIZE;
    return file->checksum == (trailer[0] | (uint32_t)trailer[1] << 8 | (uint32_t)trailer[2] << 16 |
                              (uint32_t)trailer[3] << 24);
}

HttpResponse site_answer(const Site *site, const HttpRequest *request)
{
    const char *name = request->path + (request->path[0] == '/');
    const SiteFile *file = find(site, name[0] ? name : INDEX, "");
    if (!file) {
        return http_text(HTTP_STATUS_NOT_FOUND, "not found\n");
    }
    if (!http_only_reads(request)) {
        return http_refuse_method();
    }
    name = file->info.name;
    const SiteFile *packed = find(site, name, ".gz");
    const SiteFile *sent = accepts_gzip(request) && is_twin(packed, file) ? packed : file;
    ShortText tag = short_text("\"%08x-%zx\"", sent->checksum, sent->size);
    const char *cached = request->headers[HEADER_IF_NONE_MATCH];
    HttpResponse response = {
        .status = cached && strstr(cached, tag.text) ? HTTP_STATUS_NOT_MODIFIED : HTTP_STATUS_OK,
        .type = type_of(name),
        .body = sent->bytes,
        .size = sent->size,
    };
    snprintf(response.headers, sizeof response.headers,
             "ETag: %s\r\nCache-Control: %s\r\nVary: Accept-Encoding\r\n%s", tag.text,
             is_named_by_hash(name) ? "public, max-age=31536000, immutable" : "no-cache",
             sent == file ? "" : "Content-Encoding: gzip\r\n");
    return response;
}
