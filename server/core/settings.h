// What a host decides about the game that a server runs.
#pragma once

#include "common/defs/difficulty.h"
#include "protocol/messages/room.h"
#include "protocol/seal/player_key.h"

enum { STANDING_ROOMS_MAX = 32, ROTATION_MAX = 16 };

typedef struct {
    int items[ROTATION_MAX];
    int count;
} ModeList;

// A public room that is always listed, and sleeps while it has no people.
typedef struct {
    char name[NAME_SIZE];
    char password[PASSWORD_SIZE];
    int mode;
    ModeList modes; // Played in turn, from `mode`; empty for that alone.
    int size;       // 0 for the mode's most.
    int fill_to;
    int bot_skill;
    int fixed_difficulty; // 0 leaves it to the players; otherwise a Difficulty, plus 1.
    char levels[ROTATION_MAX][NAME_SIZE];
    int level_count; // 0 for the mode's own order.
} RoomSettings;

typedef struct {
    char name[NAME_SIZE];
    char motd[CHAT_SIZE];
    char password[PASSWORD_SIZE];
    int max_players;
    int max_per_address; // Places, held ones included; 0 for no limit.
    int snapshot_rate;   // 30 or 60.
    bool allows_private_rooms;
    bool has_only_standing_rooms;
    bool is_members_only;
    bool logs_chat;
    bool restarts_after_drain;
    // Tells clients not to remember the key: the game is hosted from someone's client.
    bool is_casual;
    PlayerKey host_key;   // That someone's.
    bool is_solo;         // Nobody else can reach it, so any key is theirs.
    bool skips_countdown; // For a level's maker, who starts it again with every save.
    RoomSettings rooms[STANDING_ROOMS_MAX];
    int room_count;
} ServerSettings;

// Never empty.
ModeList room_settings_modes(const RoomSettings *room);
bool room_settings_have_mode(const RoomSettings *room, int mode);
// The size asked for, or else the most that all its modes hold.
int room_settings_size(const RoomSettings *room);

static inline const char *fixed_difficulty_name(int fixed_difficulty)
{
    return fixed_difficulty ? difficulty_name(fixed_difficulty - 1) : "vote";
}
