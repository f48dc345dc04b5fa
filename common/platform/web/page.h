// What the page does for the program. client/web/imports.js implements each of these.
#pragma once

#include "common/base/basics.h"

// --- WebSockets

// `path` is relative to the page. Returns a number for the calls below.
int page_socket_open(const char *path);
// It sends what is queued first.
void page_socket_close(int socket, int code);
bool page_socket_has_opened(int socket);
// The close code, or 0 before there is one.
int page_socket_close_code(int socket);
// The number that the server gave as its reason for closing, or 0.
int page_socket_close_number(int socket);
// Takes the oldest message, cut to `size_max`, and returns its size; -1 if there is none.
int page_socket_receive(int socket, uint8_t *bytes, size_t size_max);
void page_socket_send(int socket, const uint8_t *bytes, size_t size);
size_t page_socket_backlog(int socket);

// --- Text, in the font with that FontId

int page_text_measure(const char *text, int length, int font, int pixels);
// Fills `rgba`, of `width` by `height`, with white on clear.
void page_text_draw(const char *text, int length, int font, int pixels, int baseline, void *rgba,
                    int width, int height);

// --- The tab

void page_report(const char *problem);
// For a page older than its server. A second time, it does nothing.
void page_reload_once(void);
void page_set_full_screen(bool is_full_screen);
void page_set_typing(bool is_typing);
void page_set_screen(const char *name);
void page_copy(const char *text);
// Bytes that outlast a reload of this tab. Loading returns false unless there are exactly `size`.
void page_session_save(const void *bytes, size_t size);
bool page_session_load(void *bytes, size_t size);
