// The Lobby's column of settings. The owner chooses, a public room votes, and the rest look on.
#pragma once

#include "client/screens/page.h"

// A value that has been asked for is shown at once, so that quick presses add up.
typedef struct {
    int value;
    Micros until;
} Asked;

// The value that was asked for a moment ago, or else `known`.
int asked_value(const Context *context, const Asked *asked, int known);
void asked_request(Context *context, Asked *asked, RequestKind kind, int value);

typedef struct {
    Asked asked[SETTING_COUNT];
    LevelCard card; // The last that came, which stays until the next does.
} SetupForm;

void lobby_setup_show(Context *context, SetupForm *form, Box area);
