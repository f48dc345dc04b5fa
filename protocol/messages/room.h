// What the server and its clients say about rooms and chat.
#pragma once

#include "common/base/limits.h"
#include "common/run/plan.h"
#include "common/view/roster.h"
#include "protocol/messages/scores.h"

enum { PASSWORD_CHARS_MAX = 64, PASSWORD_SIZE = PASSWORD_CHARS_MAX * 4 + 1, STAGE_MAX = 9999 };

typedef enum {
    ROOM_LOBBY,
    ROOM_LOADING,
    ROOM_COUNTDOWN,
    ROOM_RUNNING,
    ROOM_PAUSED,
    ROOM_COMPLETED,
    ROOM_CLEARING,
    ROOM_GAME_OVER,
    ROOM_CHOOSING, // Before each stage of the Long Night.
    ROOM_STATE_COUNT,
} RoomState;

typedef enum {
    JOIN_PUBLIC, // Any public room with space, of `mode` and `level` if given; else a new one.
    JOIN_NAMED,  // The room called `room`; made as a private room if there is none.
    JOIN_CREATE, // A new private room; refused if the name is taken.
    JOIN_COUCH,  // The room called `room`, if someone at the same machine is in it.
    JOIN_KIND_COUNT,
} JoinKind;

enum { ANY_MODE = -1 };

// Names a player's saved run on one server, and is known only to them. The zero key is that of
// whoever runs the server inside their own client.
typedef uint64_t RunKey;

typedef struct {
    int32_t kind;
    char room[NAME_SIZE];
    char password[PASSWORD_SIZE];
    bool is_spectator;
    // The rest describes the room, if one has to be made.
    int32_t mode;
    char level[NAME_SIZE]; // Empty for the mode's own order, from `stage`.
    int32_t stage;
    int32_t size;    // 0 for the mode's most.
    int32_t fill_to; // Bots fill the room to this many players.
    int32_t bot_skill;
    int32_t difficulty;
    bool starts_at_once; // No waiting in the lobby, as in solo play.
    RunPlan plan; // For the Long Night. Its seed counts only if RUN_SEEDED, and its day never.
    RunKey run_key;
    int32_t companions; // How many more will follow from the same machine.
} JoinRequest;

// What a member asks of their room. One that the room's state or their standing does not allow is
// ignored.
typedef enum {
    REQUEST_READY, // value: 1 or 0.
    REQUEST_START, // These four are the owner's. Once a game has begun, this leads to the lobby.
    REQUEST_PAUSE,
    REQUEST_RESUME,
    REQUEST_START_OVER,
    REQUEST_FILL_TO, // value: players, counting bots. A setting, like the last four.
    REQUEST_TEAM,    // value: Team.
    REQUEST_SPECTATE,
    REQUEST_PLAY,
    REQUEST_FOLLOW,    // value: player.
    REQUEST_VOTE_KICK, // value: player.
    REQUEST_LEAVE,
    REQUEST_COLOUR, // value: from 1 to COLOUR_COUNT.
    REQUEST_HAT,    // value: as in Outfit.
    REQUEST_LAMP,
    REQUEST_MODE,
    REQUEST_LEVEL, // value: a place in the mode's list of choices.
    REQUEST_DIFFICULTY,
    REQUEST_BOT_SKILL,
    REQUEST_PEOPLE, // A moderator's, and not of the room: the answer is `people`.
    REQUEST_COUNT,
} RequestKind;

enum { REQUEST_VALUE_MAX = 4095 };

// What a lobby decides about the next game. The owner chooses; a public room votes.
typedef enum {
    SETTING_MODE,
    SETTING_LEVEL,
    SETTING_DIFFICULTY,
    SETTING_FILL_TO,
    SETTING_BOT_SKILL,
    SETTING_COUNT,
} Setting;

enum { NO_VOTE = -1, PUBLIC_FILL_MAX = 8 };

static inline RequestKind setting_request(Setting setting)
{
    static const RequestKind KINDS[SETTING_COUNT] = {
        REQUEST_MODE, REQUEST_LEVEL, REQUEST_DIFFICULTY, REQUEST_FILL_TO, REQUEST_BOT_SKILL};
    return KINDS[setting];
}

// A setting as one member sees it.
typedef struct {
    int32_t value;
    bool is_yours; // To choose, or to vote on.
    int32_t your_vote;
    int32_t votes; // For `value`.
} SettingInfo;

typedef struct {
    char name[NAME_SIZE];
    char level_title[NAME_SIZE];
    int32_t mode;
    int32_t state;
    int32_t people, bots, size;
    bool is_private;
    bool has_password;
} RoomSummary;

// A member's own room.
typedef struct {
    RoomSummary summary;
    int32_t you;   // Player number.
    int32_t owner; // NO_PLAYER in a public room.
    int32_t stage;
    SettingInfo settings[SETTING_COUNT];
    bool has_played;    // The round has begun, so a countdown is the end of a pause.
    int32_t ticks_left; // Until the state ends by itself; 0 if it will not.
    int32_t round;      // Counts the worlds that the room has made.
} RoomInfo;

// From a player, or from the server itself when `player` is NO_PLAYER.
typedef struct {
    int32_t player;
    char name[NAME_SIZE];
    char text[CHAT_SIZE];
} ChatLine;
