#include "client/play/profile.h"

#include "client/play/bindings_json.h"

#define AT(member) MEMBER(Profile, member)

static const Option COMPANION_SETTINGS[] = {
    {"name", &TEXT_KIND, MEMBER(Companion, name), 0, NAME_CHARS_MAX},
    {"colour", &NUMBER_KIND, MEMBER(Companion, colour), NO_COLOUR, COLOUR_COUNT},
    {"rumble", &SWITCH_KIND, MEMBER(Companion, has_rumble)},
    {"bindings", &BINDINGS_KIND, MEMBER(Companion, bindings)},
};

static bool read_companion(const OptionInput *input, void *value, Error *error)
{
    return options_read_json(OPTION_TABLE(COMPANION_SETTINGS), input->item, NULL, value, error);
}

static cJSON *write_companion(const Option *option, const void *value)
{
    (void)option;
    return options_write(OPTION_TABLE(COMPANION_SETTINGS), value);
}

static const OptionKind COMPANION_KIND = {"JSON", read_companion, write_companion};

static const Option SETTINGS[] = {
    {"version", &NUMBER_KIND, AT(version), 1, PROFILE_VERSION},
    {"name", &TEXT_KIND, AT(name), 0, NAME_CHARS_MAX, .preset = "Lamplighter"},
    {"initials", &TEXT_KIND, AT(initials), 0, INITIALS_CHARS},
    {"full_screen", &SWITCH_KIND, AT(is_full_screen)},
    {"window_width", &NUMBER_KIND, AT(window_width), 1, WINDOW_SIDE_MAX, .preset = "1280"},
    {"window_height", &NUMBER_KIND, AT(window_height), 1, WINDOW_SIDE_MAX, .preset = "720"},
    {"frame_cap", &NUMBER_KIND, AT(frame_cap), FRAME_CAP_VSYNC, FRAME_CAP_MAX},
    {"reduced_motion", &SWITCH_KIND, AT(is_motion_reduced)},
    {"brightness", &NUMBER_KIND, AT(brightness), 0, 100, .preset = "50"},
    {"text_size", &NUMBER_KIND, AT(text_size), 100, TEXT_SIZE_MAX, .preset = "100"},
    {"colour_blind", &SWITCH_KIND, AT(is_colour_blind)},
    {"effects_volume", &NUMBER_KIND, AT(effects_volume), 0, 100, .preset = "80"},
    {"music_volume", &NUMBER_KIND, AT(music_volume), 0, 100, .preset = "60"},
    {"rumble", &SWITCH_KIND, AT(has_rumble), .preset = "on"},
    {"dead_zone", &NUMBER_KIND, AT(dead_zone), 0, DEAD_ZONE_MAX, .preset = "20"},
    {"tilt_by_motion", &SWITCH_KIND, AT(tilts_by_motion)},
    {"tilt_sensitivity", &NUMBER_KIND, AT(tilt_sensitivity), TILT_SENSITIVITY_MIN,
     TILT_SENSITIVITY_MAX, .preset = "100"},
    {"tilt_rest_x", &NUMBER_KIND, AT(tilt_rest_x), -180, 180},
    {"tilt_rest_y", &NUMBER_KIND, AT(tilt_rest_y), -180, 180},
    {"seen_intro", &SWITCH_KIND, AT(has_seen_intro)},
    {"welcomed", &SWITCH_KIND, AT(is_welcomed)},
    {"level_reached", &NUMBER_KIND, AT(level_reached), 1, STAGE_MAX, .preset = "1"},
    {"host_on_internet", &SWITCH_KIND, AT(hosts_on_internet)},
    {"meeting_point", &TEXT_KIND, AT(meeting_point), 0, ADDRESS_CHARS_MAX},
    {"favourites", &TEXT_LIST_KIND, LIST_MEMBER(Profile, favourites.items, favourites.count), 0,
     ADDRESS_CHARS_MAX},
    {"recent", &TEXT_LIST_KIND, LIST_MEMBER(Profile, recent.items, recent.count), 0,
     ADDRESS_CHARS_MAX},
    {"bindings", &BINDINGS_KIND, AT(bindings)},
    {"player_2", &COMPANION_KIND, AT(companions[0])},
    {"player_3", &COMPANION_KIND, AT(companions[1])},
    {"player_4", &COMPANION_KIND, AT(companions[2])},
};

Profile profile_default(void)
{
    Profile profile = {.version = PROFILE_VERSION, .bindings = bindings_default()};
    options_preset(OPTION_TABLE(SETTINGS), &profile);
    for (int i = 0; i < COUNT_OF(profile.companions); i++) {
        profile.companions[i] =
            (Companion){.has_rumble = true, .bindings = bindings_second_default()};
    }
    return profile;
}

bool profile_from_json(Profile *profile, const cJSON *json, Error *error)
{
    if (cJSON_GetNumberValue(cJSON_GetObjectItem(json, "version")) > PROFILE_VERSION) {
        return error_set(error, "version: written by a newer Gloam");
    }
    Profile read = profile_default();
    if (!options_read_json(OPTION_TABLE(SETTINGS), json, NULL, &read, error)) {
        return false;
    }
    // Where the file does not say, whoever has seen the intro or has a name is no newcomer.
    if (!cJSON_HasObjectItem(json, "welcomed")) {
        read.is_welcomed = read.has_seen_intro || cJSON_HasObjectItem(json, "name");
    }
    *profile = read;
    return true;
}

cJSON *profile_to_json(const Profile *profile)
{
    return options_write(OPTION_TABLE(SETTINGS), profile);
}
