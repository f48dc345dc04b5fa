#include <math.h>
#include <stdlib.h>

#include "client/cutscene/script.h"

#define CAPTION_FADE_SECONDS 0.4F

Cutscene *cutscene_load(const char *path, Error *error)
{
    cJSON *root = json_load(path, error);
    if (!root) {
        return NULL;
    }
    Cutscene *cutscene = cutscene_read(root, error);
    cJSON_Delete(root);
    if (!cutscene) {
        error_wrap(error, "%s", path);
    }
    return cutscene;
}

void cutscene_free(Cutscene *cutscene)
{
    free(cutscene);
}

float cutscene_seconds(const Cutscene *cutscene)
{
    return cutscene->seconds;
}

Stance puppet_stance(const Puppet *puppet, float seconds)
{
#define VALUE_NOW(name, least, most, usual) .name = track_value(&puppet->name, seconds, usual),
    return (Stance){PUPPET_TRACKS(VALUE_NOW)};
}

float caption_opacity(const Caption *caption, float seconds)
{
    float inside = fminf(seconds - caption->from, caption->to - seconds);
    return fminf(fmaxf(inside / CAPTION_FADE_SECONDS, 0), 1);
}

int cutscene_next_cue(const Cutscene *cutscene, float seconds)
{
    int next = 0;
    while (next < cutscene->cue_count && cutscene->cues[next].at < seconds) {
        next++;
    }
    return next;
}
