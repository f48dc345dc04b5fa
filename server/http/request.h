// Reads one HTTP request as it arrives, by http-parser, into memory of a fixed size.
#pragma once

#include <http_parser.h>

#include "common/platform/network.h"

// Of the request line, the headers and the body together.
enum { HTTP_REQUEST_MAX = 16 * 1024 };

typedef enum {
    HEADER_HOST,
    HEADER_CONTENT_TYPE,
    HEADER_ORIGIN,
    HEADER_FORWARDED_FOR,
    HEADER_ACCEPT_ENCODING,
    HEADER_IF_NONE_MATCH,
    HEADER_UPGRADE,
    HEADER_WEBSOCKET_KEY,
    HEADER_WEBSOCKET_VERSION,
    HEADER_COUNT,
} HttpHeader;

// Its texts are not decoded, and point into the reader.
typedef struct {
    Address from; // The far end of the connection, which may be a proxy.
    enum http_method method;
    const char *path, *query, *body;   // Empty if absent.
    const char *headers[HEADER_COUNT]; // NULL if absent; the last, if repeated.
} HttpRequest;

typedef struct {
    int at, size;
} HttpSpan;

typedef struct {
    http_parser parser;
    HttpSpan target, name, body, values[HEADER_COUNT];
    HttpSpan *value; // Of the header being read, or NULL if it is not wanted.
    bool is_in_value, is_whole;
    int size;
    char bytes[HTTP_REQUEST_MAX + 1];
} HttpReader;

void http_reader_init(HttpReader *reader);
// Takes `size` more bytes, which the caller has put at `bytes + size`. Returns HTTP_STATUS_CONTINUE
// for more, HTTP_STATUS_OK with the request filled in, or else the status with which to refuse it.
enum http_status http_reader_advance(HttpReader *reader, int size, HttpRequest *request);

// The first value of `key` in the query. False if there is none, or it does not fit.
bool http_query_value(const HttpRequest *request, const char *key, char *value, size_t size);

static inline bool http_only_reads(const HttpRequest *request)
{
    return request->method == HTTP_GET || request->method == HTTP_HEAD;
}
