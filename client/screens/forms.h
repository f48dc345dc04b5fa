// What each screen remembers while it is open, or from one opening to the next.
#pragma once

#include "client/app/address_list.h"
#include "client/app/bindings.h"
#include "client/cutscene/cutscene.h"
#include "client/net/browser.h"
#include "client/screens/screens.h"
#include "client/widgets/ui.h"
#include "common/modes/mode.h"
#include "protocol/messages/room.h"
#include "protocol/replay/playback.h"
#include "protocol/replay/shelf.h"

enum { LIST_ROWS = 6 };

// What the screens last showed of the server.
typedef struct {
    bool is_shown;
    Signal signal;
    int round;
} Following;

typedef struct {
    bool is_set_up;
    int mode;
    int stages[MODE_COUNT];
    int fill_to[MODE_COUNT];
    int bot_skill;
    bool reopens; // On the way through the title.
} GameForm;

typedef struct {
    Browser *browser;
    char address[ADDRESS_SIZE];
    int tab, page;
    Error problem;
    bool reopens; // The player came from here, and returns here.
} ServersForm;

typedef struct {
    int page;
    bool is_watching;
    Micros asks_at;
    char name[NAME_SIZE];
    char password[PASSWORD_SIZE];
} RoomsForm;

typedef struct {
    int mode, team_size;
    bool has_own_visit; // The screen started a server of its own to ask.
    bool wants_table;
    bool are_initials_old;
} ScoresForm;

typedef struct {
    bool is_listening;
    Action action;
    int slot;
    Micros gives_up_at;
} ControlsForm;

typedef struct {
    Shelf shelf;
    int page;
    int first_read; // The first of the files that `summaries` holds.
    ReplaySummary summaries[LIST_ROWS];
    bool is_readable[LIST_ROWS];
    Playback *playback;
    Micros touched_at;
} ReplaysForm;

typedef struct {
    const Cutscene *cutscene;
    float seconds;
} Story;

typedef struct {
    Following following;
    GameForm game;
    ServersForm servers;
    RoomsForm rooms;
    ScoresForm scores;
    ControlsForm controls;
    ReplaysForm replays;
    Story story;

    Editable spelling;
    bool is_shifted;
    bool is_chat_spelt;
    char chat[CHAT_SIZE];
    char password[PASSWORD_SIZE];
    char host_address[sizeof(AddressText)];
    int instructions_tab;
    int players_page;
    int countdown;   // The number last shown.
    Micros go_until; // When the word that ends the countdown goes.
    bool is_ending_due;
} Forms;
