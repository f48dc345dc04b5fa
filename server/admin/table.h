// Shows a flat JSON report to a person, so that each report is built only once.
#pragma once

#include <cjson/cJSON.h>
#include <stdio.h>

// An object becomes a line for each key. An array of like objects becomes aligned columns.
void table_print(const cJSON *report, FILE *out);
// For where columns cannot line up and few lines fit. `hidden` names the members to leave out,
// and ends with NULL.
void table_print_for_chat(const cJSON *report, const char *const *hidden, FILE *out);
