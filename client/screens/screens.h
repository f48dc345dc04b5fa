// Every screen, and what one can report. A screen says what happened; the table in screens.c
// decides where that leads. A new one defines `NAME_SCREEN`, and has a row here and rows there.
#pragma once

#include "client/play/context.h"
#include "common/base/machine.h"

#define SCREENS(ROW)     \
    ROW(LOAD_IMAGES)     \
    ROW(LOAD_SOUNDS)     \
    ROW(LOAD_CUT_SCENES) \
    ROW(INTRO)           \
    ROW(WELCOME)         \
    ROW(TITLE)           \
    ROW(INSTRUCTIONS)    \
    ROW(JOURNAL)         \
    ROW(NEW_GAME)        \
    ROW(NEW_RUN)         \
    ROW(SERVER_BROWSER)  \
    ROW(CONNECTING)      \
    ROW(KEY_CHANGED)     \
    ROW(PASSWORD)        \
    ROW(ROOMS)           \
    ROW(NEW_ROOM)        \
    ROW(LOBBY)           \
    ROW(HOSTING)         \
    ROW(CHOOSING)        \
    ROW(LEVEL_LOADING)   \
    ROW(GAME_ACTIVE)     \
    ROW(CHAT)            \
    ROW(PAUSE)           \
    ROW(PLAYERS)         \
    ROW(MODERATION)      \
    ROW(CONFIRM_LEAVE)   \
    ROW(CONFIRM_RESTART) \
    ROW(CONFIRM_LOBBY)   \
    ROW(LEVEL_COMPLETED) \
    ROW(LEVEL_CLEARING)  \
    ROW(ENDING)          \
    ROW(DAWN)            \
    ROW(GAME_OVER)       \
    ROW(ENTER_INITIALS)  \
    ROW(HIGH_SCORES)     \
    ROW(SETTINGS)        \
    ROW(LOCAL_PLAYERS)   \
    ROW(CONTROLS)        \
    ROW(CALIBRATE)       \
    ROW(PLAYER_KEY)      \
    ROW(SPELLING)        \
    ROW(REPLAYS)         \
    ROW(REPLAY)          \
    ROW(LEVEL_FAULT)     \
    ROW(RECONNECTING)    \
    ROW(DISCONNECTED)

// ROW(ID, name)
#define SCREEN_SIGNALS(ROW)                 \
    ROW(DONE, "done")                       \
    ROW(BACK, "back")                       \
    ROW(LEAVE, "leave")                     \
    ROW(STORY, "story")                     \
    ROW(WELCOME, "welcome")                 \
    ROW(PLAY, "play")                       \
    ROW(NIGHT, "night")                     \
    ROW(SERVERS, "servers")                 \
    ROW(INSTRUCTIONS, "instructions")       \
    ROW(JOURNAL, "journal")                 \
    ROW(SCORES, "scores")                   \
    ROW(REPLAYS, "replays")                 \
    ROW(WATCH, "watch")                     \
    ROW(LEVEL_FAULT, "level fault")         \
    ROW(SETTINGS, "settings")               \
    ROW(LOCAL_PLAYERS, "local players")     \
    ROW(CONTROLS, "controls")               \
    ROW(CALIBRATE, "calibrate")             \
    ROW(PLAYER_KEY, "your key")             \
    ROW(MODERATE, "moderate")               \
    ROW(SPELL, "spell")                     \
    ROW(NEW_ROOM, "new room")               \
    ROW(HOSTING, "hosting")                 \
    ROW(PAUSE, "pause")                     \
    ROW(CHAT, "chat")                       \
    ROW(PLAYERS, "players")                 \
    ROW(INITIALS, "initials")               \
    ROW(ASK_LEAVE, "ask to leave")          \
    ROW(ASK_RESTART, "ask to restart")      \
    ROW(ASK_LOBBY, "ask for lobby")         \
    /* The rest come from the server. */    \
    ROW(CONNECTING, "connecting")           \
    ROW(KEY_CHANGED, "key changed")         \
    ROW(PASSWORD_WANTED, "password wanted") \
    ROW(BROWSING, "browsing")               \
    ROW(CONNECTION_LOST, "connection lost") \
    ROW(CLOSED, "closed")                   \
    ROW(ROOM_WAITING, "room waiting")       \
    ROW(ROOM_CHOOSING, "room choosing")     \
    ROW(ROOM_LOADING, "room loading")       \
    ROW(ROOM_PLAYING, "room playing")       \
    ROW(ROOM_COMPLETED, "room completed")   \
    ROW(ROOM_CLEARING, "room clearing")     \
    ROW(ROOM_OVER, "room over")

#define SCREEN_ENUM_ROW(id) SCREEN_##id,
typedef enum { SCREENS(SCREEN_ENUM_ROW) SCREEN_COUNT } ScreenId;

#define SIGNAL_ENUM_ROW(id, name) SIGNAL_##id,
typedef enum { SCREEN_SIGNALS(SIGNAL_ENUM_ROW) SIGNAL_COUNT } Signal;

// What is drawn behind a screen's widgets.
typedef enum {
    SCENERY_BELOW, // Whatever the screen beneath has.
    SCENERY_DARK,
    SCENERY_BACKDROP,
    SCENERY_ROUND,
    SCENERY_OWN,
} Scenery;

typedef struct {
    State state; // Only its name.
    // Of the screen's private state, which starts zeroed and lasts from one opening to the next.
    size_t state_size;
    void (*enter)(Context *context);
    void (*exit)(Context *context);
    void (*update)(Context *context);     // Declares the widgets. The only one that is required.
    void (*draw)(const Context *context); // With SCENERY_OWN.
    Scenery scenery;
    bool shows_hud;
    bool steers;      // The controls move the player.
    bool takes_joins; // A press adds a local player, as it always does in a room.
    bool pauses_room; // If the player owns it, for as long as the screen is in the stack.
    bool holds_on;    // The room's moving on does not interrupt it.
    // For a screen that comes unbidden: how long the picture is left clear before its widgets
    // arrive, and how long they then ignore presses that were meant for play.
    float delay_seconds, deaf_seconds;
} Screen;

// A STACK_POP row's `to` means nothing.
extern const MachineSpec SCREEN_MACHINE;

const Screen *screen_at(ScreenId id);
