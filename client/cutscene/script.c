#include "client/cutscene/script.h"

#include <stdlib.h>
#include <string.h>

#include "client/audio/sounds.h"
#include "common/base/json_keys.h"
#include "common/base/text.h"

enum { SECONDS_MAX = 600 };

typedef struct {
    float at;
    PUPPET_TRACKS(STANCE_MEMBER)
} Key;

#define TIME_KEY(Type, member) NUMBER_KEY(Type, member, 0, SECONDS_MAX, 0)
#define TRACK_KEY(name, least, most, usual) NUMBER_KEY(Key, name, least, most, usual),

static const NumberKey KEY_NUMBERS[] = {TIME_KEY(Key, at), PUPPET_TRACKS(TRACK_KEY)};
static const NumberKey PUPPET_NUMBERS[] = {NUMBER_KEY(Puppet, width, 0, 1280, 0),
                                           NUMBER_KEY(Puppet, glow_y, -500, 500, 0)};
static const NumberKey CAPTION_NUMBERS[] = {TIME_KEY(Caption, from), TIME_KEY(Caption, to)};
static const NumberKey CUE_NUMBERS[] = {TIME_KEY(SceneCue, at), NUMBER_KEY(SceneCue, pan, -1, 1, 0),
                                        NUMBER_KEY(SceneCue, step, 0, 100, 0)};
static const NumberKey SCENE_NUMBERS[] = {NUMBER_KEY(Cutscene, seconds, 1, SECONDS_MAX, 0)};

static const JsonKeys KEY_KEYS = {KEY_NUMBERS, COUNT_OF(KEY_NUMBERS), {NULL}};
static const JsonKeys SKY_KEYS = {KEY_NUMBERS, 1, {"top", "bottom"}};
static const JsonKeys PUPPET_KEYS = {
    PUPPET_NUMBERS, COUNT_OF(PUPPET_NUMBERS), {"images", "facing", "keys"}};
static const JsonKeys CAPTION_KEYS = {CAPTION_NUMBERS, COUNT_OF(CAPTION_NUMBERS), {"text"}};
static const JsonKeys CUE_KEYS = {CUE_NUMBERS, COUNT_OF(CUE_NUMBERS), {"sound"}};
static const JsonKeys SCENE_KEYS = {
    SCENE_NUMBERS, COUNT_OF(SCENE_NUMBERS), {"music", "sky", "puppets", "captions", "cues"}};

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
    return json_read_keys(item, &SKY_KEYS, &key, error) && check_time(reading, key.at, error) &&
           read_colour(item, "top", key.at, reading->scene->sky_top, error) &&
           read_colour(item, "bottom", key.at, reading->scene->sky_bottom, error);
}

// A key sets only the tracks that it names, so each keeps a timing of its own.
static bool read_key(const cJSON *item, void *context, Error *error)
{
    Reading *reading = context;
    Puppet *puppet = &reading->scene->puppets[reading->scene->puppet_count - 1];
    Key key;
    if (!json_read_keys(item, &KEY_KEYS, &key, error) || !check_time(reading, key.at, error)) {
        return false;
    }
#define ADD_IF_NAMED(name, least, most, usual)      \
    if (cJSON_HasObjectItem(item, #name)) {         \
        track_add(&puppet->name, key.at, key.name); \
    }
    PUPPET_TRACKS(ADD_IF_NAMED)
    return true;
}

static bool read_image(const cJSON *item, void *context, Error *error)
{
    Puppet *puppet = context;
    if (!cJSON_IsString(item) || strlen(item->valuestring) >= sizeof puppet->images[0]) {
        return error_set(error, "expected a name such as \"ghost/chaser\"");
    }
    TEXT_COPY(puppet->images[puppet->image_count], item->valuestring);
    puppet->image_count++;
    return true;
}

static bool read_puppet(const cJSON *item, void *context, Error *error)
{
    static const char *const FACINGS[] = {"right", "left"};
    Cutscene *scene = context;
    Puppet *puppet = &scene->puppets[scene->puppet_count++];
    return json_read_keys(item, &PUPPET_KEYS, puppet, error) &&
           json_read_list(item, "images", PUPPET_IMAGES_MAX, read_image, puppet, error) &&
           json_read_choice(item, "facing", FACINGS, COUNT_OF(FACINGS), &puppet->facing, error) &&
           read_timed_list(item, "keys", TRACK_KEYS_MAX, read_key, scene, error);
}

static bool read_caption(const cJSON *item, void *context, Error *error)
{
    Reading *reading = context;
    Caption *caption = &reading->scene->captions[reading->scene->caption_count++];
    return json_read_keys(item, &CAPTION_KEYS, caption, error) &&
           check_time(reading, caption->from, error) && check_time(reading, caption->to, error) &&
           json_read_text(item, "text", caption->text, sizeof caption->text, error);
}

static bool read_sound(const cJSON *object, const char *key, int (*find)(const char *name),
                       int *sound, Error *error)
{
    char name[48];
    if (!json_read_text(object, key, name, sizeof name, error)) {
        return false;
    }
    *sound = find(name);
    return *sound != NO_SOUND || error_set(error, "%s: there is none called \"%s\"", key, name);
}

static bool read_cue(const cJSON *item, void *context, Error *error)
{
    Reading *reading = context;
    SceneCue *cue = &reading->scene->cues[reading->scene->cue_count++];
    return json_read_keys(item, &CUE_KEYS, cue, error) && check_time(reading, cue->at, error) &&
           read_sound(item, "sound", sound_find_effect, &cue->sound, error);
}

Cutscene *cutscene_read(const cJSON *root, Error *error)
{
    Cutscene *scene = NEW(Cutscene);
    scene->music = NO_SOUND;
    if (json_read_keys(root, &SCENE_KEYS, scene, error) &&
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
