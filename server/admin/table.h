// Shows a flat JSON report to a person, so that each report is built only once.
#pragma once

#include <cjson/cJSON.h>
#include <stdio.h>

// An object becomes a line for each key. An array of like objects becomes aligned columns.
void table_print(const cJSON *report, FILE *out);
// For where columns cannot line up and few lines fit. The member called `hidden` is left out.
void table_print_for_chat(const cJSON *report, const char *hidden, FILE *out);
