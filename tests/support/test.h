// cmocka, with the headers that it needs first.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Opens a test that takes no fixture.
#define TEST(name) static void name(void **state __attribute__((unused)))

// Fails, showing both strings, unless `text` holds `part`.
void assert_contains(const char *text, const char *part);
