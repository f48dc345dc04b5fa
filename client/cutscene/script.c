#include "client/cutscene/script.h"

#include <stdlib.h>
#include <string.h>

#include "client/audio/sounds.h"
#include "common/config/option.h"

enum { SECONDS_MAX = 600 };

typedef struct {
    float at;
    PUPPET_TRACKS(STANCE_MEMBER)
} Key;

static const char *facing_name(int facing)
{
    return facing ? "left" : "right";
}

#define TIME_ROW(Type, member) REAL_ROW(Type, member, 0, SECONDS_MAX, 0)
#define TRACK_ROW(name, least, most, usual) REAL_ROW(Key, name, least, most, usual),

static const Option KEY_KEYS[] = {TIME_ROW(Key, at), PUPPET_TRACKS(TRACK_ROW)};
static const Option SKY_KEYS[] = {
    TIME_ROW(Key, at), {"top", .kind = &CALLERS_KIND}, {"bottom", .kind = &CALLERS_KIND}};
static const Option PUPPET_KEYS[] = {
    REAL_ROW(Puppet, width, 0, 1280, 0),
    REAL_ROW(Puppet, glow_y, -500, 500, 0),
    {"images", &TEXT_LIST_KIND, LIST_MEMBER(Puppet, images, image_count), 0, 47},
    {"facing", &CHOICE_KIND, MEMBER(Puppet, facing), 0, 1, .choice_name = facing_name},
    {"keys", .kind = &CALLERS_KIND},
};
static const Option CAPTION_KEYS[] = {TIME_ROW(Caption, from),
                                      TIME_ROW(Caption, to),
                                      {"text", &TEXT_KIND, MEMBER(Caption, text), 1, 159}};
static const Option CUE_KEYS[] = {TIME_ROW(SceneCue, at),
                                  REAL_ROW(SceneCue, pan, -1, 1, 0),
                                  REAL_ROW(SceneCue, step, 0, 100, 0),
                                  {"sound", .kind = &CALLERS_KIND}};
static const Option SCENE_KEYS[] = {
    {"seconds", &REAL_KIND, MEMBER(Cutscene, seconds), .least = 1, .most = SECONDS_MAX},
    {"music", .kind = &CALLERS_KIND},
    {"sky", .kind = &CALLERS_KIND},
    {"puppets", .kind = &CALLERS_KIND},
    {"captions", .kind = &CALLERS_KIND},
    {"cues", .kind = &CALLERS_KIND},
};

typedef struct {
    Cutscene *scene;
    float latest; // In the list that is being read.
} Reading;

static bool check_time(Reading *reading, float seconds, Error *error)
{
    if (seconds < reading->latest || seconds > reading->scene->seconds) {
        return error_set(error, "%g s is out of order, or after the end", seconds);
    }
    reading->latest = seconds;
    return true;
}

static bool read_timed_list(const cJSON *object, const char *key, int count_max,
                            JsonItemReader *read, Cutscene *scene, Error *error)
{
    return json_read_list(object, key, count_max, read, &(Reading){.scene = scene}, error);
}

static bool read_colour(const cJSON *item, const char *key, float at, Track *tracks, Error *error)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(item, key));
    if (!text || text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7]) {
        return error_set(error, "%s: expected a colour such as \"#221d58\"", key);
    }
    long colour = strtol(text + 1, NULL, 16);
    for (int i = 0; i < RGB_PARTS; i++) {
        track_add(&tracks[i], at, (float)(colour >> 8 * (RGB_PARTS - 1 - i) & 0xFF));
    }
    return true;
}

static bool read_sky(const cJSON *item, void *context, Error *error)
{
    Reading *reading = context;
    Key key;
    return options_fill(OPTION_TABLE(SKY_KEYS), item, &key, error) &&
           check_time(reading, key.at, error) &&
           read_colour(item, "top", key.at, reading->scene->sky_top, error) &&
           read_colour(item, "bottom", key.at, reading->scene->sky_bottom, error);
}

// A key sets only the tracks that it names, so each keeps a timing of its own.
static bool read_key(const cJSON *item, void *context, Error *error)
{
    Reading *reading = context;
    Puppet *puppet = &reading->scene->puppets[reading->scene->puppet_count - 1];
    Key key;
    if (!options_fill(OPTION_TABLE(KEY_KEYS), item, &key, error) ||
        !check_time(reading, key.at, error)) {
        return false;
    }
#define ADD_IF_NAMED(name, least, most, usual)      \
    if (cJSON_HasObjectItem(item, #name)) {         \
        track_add(&puppet->name, key.at, key.name); \
    }
    PUPPET_TRACKS(ADD_IF_NAMED)
    return true;
}

static bool read_puppet(const cJSON *item, void *context, Error *error)
{
    Cutscene *scene = context;
    Puppet *puppet = &scene->puppets[scene->puppet_count++];
    return options_fill(OPTION_TABLE(PUPPET_KEYS), item, puppet, error) &&
           read_timed_list(item, "keys", TRACK_KEYS_MAX, read_key, scene, error);
}

static bool read_caption(const cJSON *item, void *context, Error *error)
{
    Reading *reading = context;
    Caption *caption = &reading->scene->captions[reading->scene->caption_count++];
    return options_fill(OPTION_TABLE(CAPTION_KEYS), item, caption, error) &&
           check_time(reading, caption->from, error) && check_time(reading, caption->to, error) &&
           (caption->text[0] || error_set(error, "text: expected a line of text"));
}

static bool read_sound(const cJSON *object, const char *key, int (*find)(const char *name),
                       int *sound, Error *error)
{
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    name = name ? name : "";
    *sound = find(name);
    return *sound != NO_SOUND || error_set(error, "%s: there is none called \"%s\"", key, name);
}

static bool read_cue(const cJSON *item, void *context, Error *error)
{
    Reading *reading = context;
    SceneCue *cue = &reading->scene->cues[reading->scene->cue_count++];
    return options_fill(OPTION_TABLE(CUE_KEYS), item, cue, error) &&
           check_time(reading, cue->at, error) &&
           read_sound(item, "sound", sound_find_effect, &cue->sound, error);
}

Cutscene *cutscene_read(const cJSON *root, Error *error)
{
    Cutscene *scene = NEW(Cutscene);
    scene->music = NO_SOUND;
    if (options_fill(OPTION_TABLE(SCENE_KEYS), root, scene, error) &&
        (scene->seconds > 0 || error_set(error, "seconds: every scene needs its length")) &&
        (!cJSON_HasObjectItem(root, "music") ||
         read_sound(root, "music", sound_find_music, &scene->music, error)) &&
        read_timed_list(root, "sky", TRACK_KEYS_MAX, read_sky, scene, error) &&
        json_read_list(root, "puppets", PUPPETS_MAX, read_puppet, scene, error) &&
        read_timed_list(root, "captions", CAPTIONS_MAX, read_caption, scene, error) &&
        read_timed_list(root, "cues", SCENE_CUES_MAX, read_cue, scene, error)) {
        return scene;
    }
    cutscene_free(scene);
    return NULL;
}
