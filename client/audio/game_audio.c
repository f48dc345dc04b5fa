#include "client/audio/game_audio.h"

#include <math.h>

#include "client/audio/sounds.h"
#include "common/base/text.h"
#include "common/defs/mode.h"
#include "common/defs/weapon.h"
#include "common/level/sight.h"

enum {
    EARSHOT = VIEW_WIDTH,
    EMBER_RUN_TICKS = MS_TO_TICKS(700), // A longer wait starts the scale again.
    EMBER_TOP_STEP = 5,
    LANTERN_TOP_STEP = 4,
    TICKING_SECONDS = 10,
    TENSE_SECONDS = 45,
};

// Short of hard left and right, which tire the ear on headphones.
#define PAN_MAX 0.8F
// What others do is never quite as loud as what the viewer does.
#define NEAREST 0.12F
#define FARTHEST_EVENT 0.55F

typedef enum {
    REACH_NEARBY,   // Fades to nothing with distance.
    REACH_MAZE,     // Heard faintly from anywhere, and from its own side.
    REACH_UNPLACED, // Has no place.
} Reach;

typedef struct {
    GameAudio *game_audio;
    const View *view;
    const Event *event;
    const EntityState *ears; // The viewer's entity, or NULL.
} Hearing;

typedef struct {
    Sound sound;
    Reach reach;
    void (*refine)(const Hearing *hearing, Cue *cue);
} EventSound;

static bool is_viewer(const Hearing *hearing, int slot)
{
    return hearing->view->viewer != NO_PLAYER && slot == hearing->view->viewer;
}

static bool is_rival(const Hearing *hearing, int team)
{
    return hearing->ears && team != TEAM_NONE && team != hearing->ears->team;
}

// As its pictures are, a weapon's sounds are found by its name: "bow_wind_up" and "bow_strike".
static void by_weapon(const Hearing *hearing, Cue *cue)
{
    int weapon = clamp_int(hearing->event->value, 0, WEAPON_COUNT - 1);
    ShortText name = short_text("%s_%s", weapon_name(weapon), event_name(hearing->event->type));
    cue->sound = sound_find_effect(name.text);
}

static void by_victim(const Hearing *hearing, Cue *cue)
{
    if (is_viewer(hearing, hearing->event->target)) {
        cue->sound = SOUND_HURT;
    }
}

static void by_item(const Hearing *hearing, Cue *cue)
{
    if (hearing->event->value == ENTITY_KEY) {
        cue->sound = SOUND_KEY;
    }
}

// A run of embers climbs a scale, and then wanders up and down it.
static void by_ember_run(const Hearing *hearing, Cue *cue)
{
    GameAudio *game_audio = hearing->game_audio;
    if (is_viewer(hearing, hearing->event->actor)) {
        int64_t wait = (int64_t)hearing->view->tick - game_audio->ember_tick;
        bool is_run = wait >= 0 && wait <= EMBER_RUN_TICKS;
        game_audio->ember_run = is_run ? (game_audio->ember_run + 1) % (2 * EMBER_TOP_STEP) : 0;
        game_audio->ember_tick = hearing->view->tick;
        cue->step = min_int(game_audio->ember_run, 2 * EMBER_TOP_STEP - game_audio->ember_run);
    }
}

// The chime rises as the maze fills with light.
static void by_lanterns_lit(const Hearing *hearing, Cue *cue)
{
    const Status *status = &hearing->view->status;
    int team = clamp_int(hearing->event->value, 0, TEAM_COUNT - 1);
    cue->step = status->lanterns[team] * LANTERN_TOP_STEP / max_int(status->lantern_total - 1, 1);
    if (is_rival(hearing, team)) {
        cue->sound = SOUND_LANTERN_LOST;
    }
}

static void by_outcome(const Hearing *hearing, Cue *cue)
{
    int outcome = hearing->event->value;
    int winner = mode_at(hearing->view->mode)->has_sides ? hearing->view->status.winner : TEAM_NONE;
    if (outcome == OUTCOME_ALL_DOWN || is_rival(hearing, winner)) {
        cue->sound = SOUND_DEFEAT;
    } else if (outcome == OUTCOME_CLOCK_EXPIRED && winner == TEAM_NONE) {
        cue->sound = SOUND_TIME_UP;
    }
}

static const EventSound EVENT_SOUNDS[EVENT_TYPE_COUNT] = {
    [EVENT_DASH] = {.sound = SOUND_DASH},
    [EVENT_WIND_UP] = {.refine = by_weapon},
    [EVENT_STRIKE] = {.refine = by_weapon},
    [EVENT_GHOST_WARNING] = {.sound = SOUND_GHOST_WARNING},
    [EVENT_GHOST_LUNGE] = {.sound = SOUND_GHOST_LUNGE},
    [EVENT_GHOST_CALL] = {.sound = SOUND_GHOST_CALL, .reach = REACH_MAZE},
    [EVENT_GHOST_STUNNED] = {.sound = SOUND_GHOST_STUNNED},
    [EVENT_GHOST_SCATTERED] = {.sound = SOUND_GHOST_SCATTERED},
    [EVENT_GHOST_CAUGHT] = {.sound = SOUND_GHOST_CAUGHT},
    [EVENT_HIT] = {.sound = SOUND_HIT, .refine = by_victim},
    [EVENT_BLOCK] = {.sound = SOUND_BLOCK},
    [EVENT_BASH] = {.sound = SOUND_BASH},
    [EVENT_PARRY] = {.sound = SOUND_PARRY},
    [EVENT_ARMOUR_BROKEN] = {.sound = SOUND_ARMOUR_BROKEN},
    [EVENT_ARROW_STOPPED] = {.sound = SOUND_ARROW_STOPPED},
    [EVENT_BOUNCE] = {.sound = SOUND_BOUNCE},
    [EVENT_EMBER] = {.sound = SOUND_EMBER, .refine = by_ember_run},
    [EVENT_PICKUP] = {.sound = SOUND_PICKUP, .refine = by_item},
    [EVENT_CHEST_OPENED] = {.sound = SOUND_CHEST_OPENED},
    [EVENT_CHEST_LOCKED] = {.sound = SOUND_CHEST_LOCKED},
    [EVENT_RESPAWN] = {.sound = SOUND_RESPAWN},
    [EVENT_DOWN] = {.sound = SOUND_DOWN},
    [EVENT_REVIVED] = {.sound = SOUND_REVIVED},
    [EVENT_LANTERN_LIT] = {SOUND_LANTERN_LIT, REACH_MAZE, by_lanterns_lit},
    [EVENT_LANTERN_OUT] = {.sound = SOUND_LANTERN_OUT, .reach = REACH_MAZE},
    [EVENT_SNUFFING] = {.sound = SOUND_SNUFFING, .reach = REACH_MAZE},
    [EVENT_FLARE] = {.sound = SOUND_FLARE, .reach = REACH_MAZE},
    [EVENT_KEEPER_SAYS] = {.sound = SOUND_KEEPER_SAYS, .reach = REACH_UNPLACED},
    [EVENT_MISSION_STARTED] = {.sound = SOUND_MISSION_STARTED, .reach = REACH_UNPLACED},
    [EVENT_MISSION_DONE] = {.sound = SOUND_MISSION_DONE, .reach = REACH_UNPLACED},
    [EVENT_FIELD_CLEARED] = {.sound = SOUND_FIELD_CLEARED, .reach = REACH_UNPLACED},
    [EVENT_ENDED] = {SOUND_VICTORY, REACH_UNPLACED, by_outcome},
};

static void place(const Hearing *hearing, Reach reach, Cue *cue)
{
    const Level *level = hearing->view->level;
    const Event *event = hearing->event;
    Vec centre = {level->width * TILE / 2, level->height * TILE / 2};
    Vec offset = vec_sub(event->at, hearing->ears ? hearing->ears->at : centre);
    // News of something unseen is placed off the map, which tells nothing of its side.
    if (event->at.x >= 0) {
        cue->pan = PAN_MAX * fminf(fmaxf(3 * (float)offset.x / VIEW_WIDTH, -1), 1);
    }
    if (!is_viewer(hearing, event->actor) && !is_viewer(hearing, event->target)) {
        float distance = NEAREST + (float)vec_length(offset) / EARSHOT;
        cue->distance = fminf(distance, reach == REACH_MAZE ? FARTHEST_EVENT : 1);
    }
}

Cue game_audio_cue(GameAudio *game_audio, const View *view, const Event *event)
{
    const EventSound *row = &EVENT_SOUNDS[event->type];
    Hearing hearing = {game_audio, view, event, view_find(view, view->viewer)};
    Cue cue = {.sound = row->sound};
    if (row->refine) {
        row->refine(&hearing, &cue);
    }
    if (row->reach != REACH_UNPLACED) {
        place(&hearing, row->reach, &cue);
    }
    return cue;
}

// Half of it builds over the whole round, and half in the last stretch.
float game_audio_tension(const Status *status)
{
    if (status->hold_seconds > 0) {
        return 1;
    }
    if (status->seconds_total <= 0) {
        return 0;
    }
    float left = (float)status->seconds_left;
    float round_used = fmaxf(1 - left / (float)status->seconds_total, 0);
    float stretch_used = fmaxf(1 - left / TENSE_SECONDS, 0);
    return (round_used + stretch_used) / 2;
}

void game_audio_hear(GameAudio *game_audio, const View *view, Audio *audio)
{
    for (int i = 0; i < view->event_count; i++) {
        audio_cue(audio, game_audio_cue(game_audio, view, &view->events[i]));
    }

    const Status *status = &view->status;
    bool is_running = status->outcome == OUTCOME_NONE;
    int left = status->seconds_left;
    if (is_running && left == game_audio->seconds_left - 1 && left > 0 && left <= TICKING_SECONDS) {
        audio_cue(audio, (Cue){.sound = SOUND_CLOCK_TICK, .step = left % 2});
    }
    game_audio->seconds_left = left;

    audio_play_music(audio, is_running ? SOUND_GAME_MUSIC : NO_SOUND);
    audio_set_tension(audio, game_audio_tension(status));
}
