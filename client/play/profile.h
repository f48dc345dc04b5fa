// All that the client remembers between runs, and its form as JSON.
#pragma once

#include "client/play/address_list.h"
#include "client/play/bindings.h"
#include "common/config/json.h"
#include "protocol/messages/message.h"

enum {
    PROFILE_VERSION = 1,
    WINDOW_SIDE_MAX = 16384,
    FRAME_CAP_MAX = 1000,
    TEXT_SIZE_MAX = 130,
    DEAD_ZONE_MAX = 50,
    TILT_SENSITIVITY_MIN = 50,
    TILT_SENSITIVITY_MAX = 200,
};

// What is remembered of the second, third or fourth player at this machine.
typedef struct {
    char name[NAME_SIZE];
    int colour; // As in a Member.
    bool has_rumble;
    Bindings bindings; // Their keys count only where they are second at the keyboard.
} Companion;

typedef struct {
    int version;
    char name[NAME_SIZE];
    char initials[INITIALS_SIZE];
    bool is_full_screen;
    int window_width, window_height; // When it is not full screen.
    int frame_cap;                   // FRAME_CAP_VSYNC, or frames a second.
    bool is_motion_reduced;
    int brightness; // From 0 to 100; 50 is the picture as it was made.
    int text_size;  // A percentage.
    bool is_colour_blind;
    int effects_volume, music_volume; // Percentages, as are the dead zone and the sensitivity.
    bool has_rumble;
    int dead_zone;
    bool tilts_by_motion;
    int tilt_sensitivity;
    int tilt_rest_x, tilt_rest_y; // The lean, in degrees, that counts as level.
    bool has_seen_intro;
    bool is_welcomed;  // They have been asked for a name.
    int level_reached; // Of the campaign, from 1.
    bool hosts_on_internet;
    char meeting_point[ADDRESS_SIZE]; // As typed; empty for none.
    AddressList favourites, recent;
    Bindings bindings;
    Companion companions[SEATS_MAX - 1];
} Profile;

Profile profile_default(void);
// What the JSON leaves out takes its default. On failure `profile` is unchanged.
bool profile_from_json(Profile *profile, const cJSON *json, Error *error);
cJSON *profile_to_json(const Profile *profile);
