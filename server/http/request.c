#include "server/http/request.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"

static const char *header_name(int header)
{
    static const char *const NAMES[HEADER_COUNT] = {
        [HEADER_HOST] = "Host",
        [HEADER_CONTENT_TYPE] = "Content-Type",
        [HEADER_ORIGIN] = "Origin",
        [HEADER_FORWARDED_FOR] = "X-Forwarded-For",
        [HEADER_ACCEPT_ENCODING] = "Accept-Encoding",
        [HEADER_IF_NONE_MATCH] = "If-None-Match",
        [HEADER_UPGRADE] = "Upgrade",
        [HEADER_WEBSOCKET_KEY] = "Sec-WebSocket-Key",
        [HEADER_WEBSOCKET_VERSION] = "Sec-WebSocket-Version",
    };
    return NAMES[header];
}

// The parser gives a text in as many pieces as it arrived in. They lie side by side in the reader.
static int extend(HttpReader *reader, HttpSpan *span, const char *piece, size_t size)
{
    int at = (int)(piece - reader->bytes);
    span->at = span->size ? span->at : at;
    span->size = at + (int)size - span->at;
    return 0;
}

static int on_target(http_parser *parser, const char *piece, size_t size)
{
    HttpReader *reader = parser->data;
    return extend(reader, &reader->target, piece, size);
}

static int on_name(http_parser *parser, const char *piece, size_t size)
{
    HttpReader *reader = parser->data;
    if (reader->is_in_value) {
        reader->is_in_value = false;
        reader->name = (HttpSpan){0};
    }
    return extend(reader, &reader->name, piece, size);
}

static int on_value(http_parser *parser, const char *piece, size_t size)
{
    HttpReader *reader = parser->data;
    if (!reader->is_in_value) {
        ShortText name = short_text("%.*s", reader->name.size, reader->bytes + reader->name.at);
        int header = text_find_name(name.text, header_name, HEADER_COUNT);
        reader->is_in_value = true;
        reader->value = header < 0 ? NULL : &reader->values[header];
        if (reader->value) {
            *reader->value = (HttpSpan){.at = HTTP_REQUEST_MAX};
        }
    }
    return reader->value && size > 0 ? extend(reader, reader->value, piece, size) : 0;
}

// A body of unknown or too great a length is refused before it comes.
static int on_headers_end(http_parser *parser)
{
    bool is_too_long =
        parser->content_length != ULLONG_MAX && parser->content_length > HTTP_REQUEST_MAX;
    return is_too_long || parser->flags & F_CHUNKED ? -1 : 0;
}

static int on_body(http_parser *parser, const char *piece, size_t size)
{
    HttpReader *reader = parser->data;
    return extend(reader, &reader->body, piece, size);
}

static int on_end(http_parser *parser)
{
    ((HttpReader *)parser->data)->is_whole = true;
    http_parser_pause(parser, true);
    return 0;
}

void http_reader_init(HttpReader *reader)
{
    memset(reader, 0, offsetof(HttpReader, bytes));
    reader->bytes[HTTP_REQUEST_MAX] = '\0';
    http_parser_init(&reader->parser, HTTP_REQUEST);
    reader->parser.data = reader;
}

static const char *terminate(HttpReader *reader, HttpSpan span)
{
    if (span.size == 0) {
        return "";
    }
    reader->bytes[span.at + span.size] = '\0';
    return reader->bytes + span.at;
}

static const char *part_of_target(HttpReader *reader, const struct http_parser_url *parts, int part)
{
    return terminate(reader, (HttpSpan){reader->target.at + parts->field_data[part].off,
                                        parts->field_data[part].len});
}

static enum http_status finish(HttpReader *reader, HttpRequest *request)
{
    struct http_parser_url parts = {0};
    if (http_parser_parse_url(reader->bytes + reader->target.at, (size_t)reader->target.size, false,
                              &parts) != 0) {
        return HTTP_STATUS_BAD_REQUEST;
    }
    request->method = reader->parser.method;
    request->path = part_of_target(reader, &parts, UF_PATH);
    request->query = part_of_target(reader, &parts, UF_QUERY);
    request->body = terminate(reader, reader->body);
    for (int i = 0; i < HEADER_COUNT; i++) {
        request->headers[i] = reader->values[i].at ? terminate(reader, reader->values[i]) : NULL;
    }
    return HTTP_STATUS_OK;
}

enum http_status http_reader_advance(HttpReader *reader, int size, HttpRequest *request)
{
    static const http_parser_settings CALLBACKS = {
        .on_url = on_target,
        .on_header_field = on_name,
        .on_header_value = on_value,
        .on_headers_complete = on_headers_end,
        .on_body = on_body,
        .on_message_complete = on_end,
    };
    http_parser_execute(&reader->parser, &CALLBACKS, reader->bytes + reader->size, (size_t)size);
    reader->size += size;
    if (reader->is_whole) {
        return finish(reader, request);
    }
    if (reader->parser.http_errno != HPE_OK) {
        return reader->parser.http_errno == HPE_CB_headers_complete ? HTTP_STATUS_PAYLOAD_TOO_LARGE
                                                                    : HTTP_STATUS_BAD_REQUEST;
    }
    return reader->size < HTTP_REQUEST_MAX ? HTTP_STATUS_CONTINUE
                                           : HTTP_STATUS_REQUEST_HEADER_FIELDS_TOO_LARGE;
}

bool http_query_value(const HttpRequest *request, const char *key, char *value, size_t size)
{
    size_t key_size = strlen(key);
    for (const char *at = request->query; *at; at += strspn(at, "&")) {
        size_t pair_size = strcspn(at, "&");
        if (strncmp(at, key, key_size) == 0 && at[key_size] == '=') {
            int value_size = (int)(pair_size - key_size - 1);
            return snprintf(value, size, "%.*s", value_size, at + key_size + 1) < (int)size;
        }
        at += pair_size;
    }
    return false;
}
