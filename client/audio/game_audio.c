#include "client/audio/game_audio.h"

#include <math.h>

#include "client/audio/sounds.h"
#include "common/base/text.h"
#include "common/defs/district.h"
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
    COUNTED_SECONDS = 3, // Before a respawn.
    HOLD_STEPS = 6,
};

#define RISE_SECONDS 2.0F
#define SETTLE_SECONDS 6.0F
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

// A ghost's own voice is found by its kind's name.
static void by_ghost_kind(const Hearing *hearing, Cue *cue)
{
    int kind = clamp_int(hearing->event->value, 0, GHOST_KIND_COUNT - 1);
    int voice = sound_find_effect(ghost_kind_name(kind));
    cue->sound = voice == NO_SOUND ? SOUND_GHOST_CALL : voice;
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
    if (is_rival(hearing, team) || (hearing->ears && hearing->ears->flags & FLAG_HAUNTER)) {
        cue->sound = SOUND_LANTERN_LOST;
    }
}

static void by_outcome(const Hearing *hearing, Cue *cue)
{
    int outcome = hearing->event->value;
    int winner = mode_at(hearing->view->mode)->has_sides ? hearing->view->status.winner : TEAM_NONE;
    if (mode_at(hearing->view->mode)->has_haunters) {
        bool has_lost = hearing->ears && hearing->ears->team != hearing->view->status.winner;
        cue->sound = has_lost ? SOUND_DEFEAT : SOUND_VICTORY;
    } else if (outcome == OUTCOME_ALL_DOWN || is_rival(hearing, winner)) {
        cue->sound = SOUND_DEFEAT;
    } else if (outcome == OUTCOME_CLOCK_EXPIRED && winner == TEAM_NONE) {
        cue->sound = SOUND_TIME_UP;
    }
}

static void by_ping_kind(const Hearing *hearing, Cue *cue)
{
    static const Sound SOUNDS[PING_KIND_COUNT] = {[PING_PLACE] = SOUND_PING_PLACE,
                                                  [PING_GHOST] = SOUND_PING_GHOST,
                                                  [PING_THING] = SOUND_PING_THING,
                                                  [PING_HELP] = SOUND_PING_HELP};
    cue->sound = SOUNDS[clamp_int(hearing->event->value, 0, PING_KIND_COUNT - 1)];
}

static void by_charm(const Hearing *hearing, Cue *cue)
{
    static const Sound SOUNDS[VOICE_COUNT] = {
        [VOICE_CHIME] = SOUND_CHARM_CHIME, [VOICE_FIRE] = SOUND_CHARM_FIRE,
        [VOICE_BURST] = SOUND_CHARM_BURST, [VOICE_BELL] = SOUND_CHARM_BELL,
        [VOICE_ZAP] = SOUND_CHARM_ZAP,     [VOICE_BEAM] = SOUND_CHARM_BEAM,
        [VOICE_SWISH] = SOUND_CHARM_SWISH, [VOICE_CURSE] = SOUND_CHARM_CURSE};
    cue->sound = SOUNDS[charm_at(clamp_int(hearing->event->value, 0, CHARM_COUNT - 1))->voice];
}

static const EventSound EVENT_SOUNDS[EVENT_TYPE_COUNT] = {
    [EVENT_DASH] = {.sound = SOUND_DASH},
    [EVENT_WIND_UP] = {.refine = by_weapon},
    [EVENT_STRIKE] = {.refine = by_weapon},
    [EVENT_GHOST_WARNING] = {.sound = SOUND_GHOST_WARNING},
    [EVENT_GHOST_LUNGE] = {.sound = SOUND_GHOST_LUNGE},
    [EVENT_GHOST_CALL] = {.sound = SOUND_GHOST_CALL, .reach = REACH_MAZE},
    [EVENT_GHOST_TRICK] = {.refine = by_ghost_kind},
    [EVENT_BOSS_ROARS] = {.reach = REACH_UNPLACED, .refine = by_ghost_kind},
    [EVENT_WARD_CRACKED] = {.sound = SOUND_WARD_CRACKED, .reach = REACH_MAZE},
    [EVENT_BOSS_EXPOSED] = {.sound = SOUND_BOSS_EXPOSED, .reach = REACH_MAZE},
    [EVENT_BOSS_WOUNDED] = {.sound = SOUND_BOSS_WOUNDED},
    [EVENT_BOSS_BEATEN] = {.sound = SOUND_BOSS_BEATEN, .reach = REACH_MAZE},
    [EVENT_BOSS_FELL] = {.sound = SOUND_BOSS_FELL, .reach = REACH_MAZE},
    [EVENT_HAZARD_WARNING] = {.sound = SOUND_HAZARD_WARNING},
    [EVENT_HAZARD_STRIKES] = {.sound = SOUND_HAZARD_STRIKES},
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
    [EVENT_SHUTTER] = {.sound = SOUND_SHUTTER},
    [EVENT_FLASH] = {.sound = SOUND_FLASH},
    [EVENT_PING] = {.reach = REACH_MAZE, .refine = by_ping_kind},
    [EVENT_TWIN_KINDLED] = {.sound = SOUND_TWIN_KINDLED, .reach = REACH_MAZE},
    [EVENT_TWIN_FADED] = {.sound = SOUND_TWIN_FADED, .reach = REACH_MAZE},
    [EVENT_FLAME_TAKEN] = {.sound = SOUND_FLAME_TAKEN},
    [EVENT_FLAME_LOST] = {.sound = SOUND_FLAME_LOST},
    [EVENT_HOWL] = {.sound = SOUND_HOWL, .reach = REACH_UNPLACED},
    [EVENT_GHOST_RISES] = {.sound = SOUND_GHOST_RISES},
    [EVENT_HEDGE_BURNT] = {.sound = SOUND_HEDGE_BURNT},
    [EVENT_GATE_OPENED] = {.sound = SOUND_GATE_OPENED},
    [EVENT_MIRROR_TURNED] = {.sound = SOUND_MIRROR_TURNED},
    [EVENT_GUST] = {.sound = SOUND_GUST, .reach = REACH_UNPLACED},
    [EVENT_TOLL] = {.sound = SOUND_TOLL, .reach = REACH_MAZE},
    [EVENT_GOAL_ADVANCED] = {.sound = SOUND_GOAL_ADVANCED, .reach = REACH_MAZE},
    [EVENT_BUMPED] = {.sound = SOUND_BUMPED},
    [EVENT_CHARM] = {.refine = by_charm},
    [EVENT_EFFECT_BURST] = {.sound = SOUND_CHARM_BURST},
    [EVENT_FELL_IN] = {.sound = SOUND_FELL_IN},
    [EVENT_POUNCE] = {.sound = SOUND_POUNCE},
    [EVENT_PASS] = {.sound = SOUND_PASS},
    [EVENT_PACK_CALLED] = {.sound = SOUND_PACK_CALLED, .reach = REACH_UNPLACED},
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

// Half of it builds over the whole round, and half in the last stretch. Once a director is pacing
// the round, its mood takes the place of the first half.
float game_audio_tension(const Status *status)
{
    static const float MOODS[MOOD_COUNT] = {[MOOD_BUILD] = 0.3F, [MOOD_PEAK] = 0.7F};
    if (status->hold_seconds > 0 || status->mood == MOOD_CLIMAX) {
        return 1;
    }
    if (status->seconds_total <= 0) {
        return 0;
    }
    float left = (float)status->seconds_left;
    float round_used = fmaxf(1 - left / (float)status->seconds_total, 0);
    float stretch_used = fmaxf(1 - left / TENSE_SECONDS, 0);
    if (status->mood != MOOD_CALM) {
        return fmaxf(MOODS[clamp_int(status->mood, 0, MOOD_COUNT - 1)], stretch_used);
    }
    return (round_used + stretch_used) / 2;
}

Cue game_audio_self_cue(GameAudio *game_audio, const View *view)
{
    const EntityState *found = view_find(view, view->viewer);
    EntityState before = game_audio->self;
    EntityState self = game_audio->self = found ? *found : (EntityState){0};
    int hold_before = game_audio->hold_seconds;
    int hold = game_audio->hold_seconds = view->status.hold_seconds;
    if (self.flags & ~before.flags & FLAG_CHARGED) {
        return (Cue){.sound = SOUND_SHUTTER_CHARGED};
    }
    if (self.countdown == before.countdown - 1 && self.countdown > 0 &&
        self.countdown <= COUNTED_SECONDS) {
        return (Cue){.sound = SOUND_COUNTDOWN};
    }
    if (hold == hold_before - 1 && hold > 0) {
        return (Cue){.sound = SOUND_HOLD, .step = max_int(HOLD_STEPS - hold, 0)};
    }
    bool has_run_low = self.burnt == OIL_LEVELS - 1 && before.burnt == OIL_LEVELS - 2;
    return (Cue){.sound = has_run_low ? SOUND_LAMP_LOW : NO_SOUND};
}

// The music rises within a bar or two, and takes longer to settle.
static void follow_tension(GameAudio *game_audio, const View *view)
{
    int64_t ticks = (int64_t)view->tick - game_audio->tick;
    float seconds = ticks < 0 ? INFINITY : (float)ticks / TICK_RATE;
    float gap = game_audio_tension(&view->status) - game_audio->tension;
    game_audio->tension += fmaxf(fminf(gap, seconds / RISE_SECONDS), -seconds / SETTLE_SECONDS);
    game_audio->tick = view->tick;
}

// None has a place: the pulse must not tell from which side.
static const Cue DREAD_CUES[] = {
    [DREAD_NONE] = {.sound = NO_SOUND},
    [DREAD_PULSE] = {.sound = SOUND_HEARTBEAT, .distance = 0.3F},
    [DREAD_RACING_PULSE] = {.sound = SOUND_HEARTBEAT, .step = 1},
    [DREAD_STARTLE] = {.sound = SOUND_STARTLE},
};

Cue game_audio_dread_cue(GameAudio *game_audio, const View *view)
{
    return DREAD_CUES[dread_follow(&game_audio->dread, view)];
}

static int music_of(const View *view)
{
    if (view->mode == MODE_HAUNT) {
        return SOUND_HAUNT_MUSIC;
    }
    return view->mode == MODE_NIGHT
               ? sound_find_music(district_name(view->status.district % DISTRICT_COUNT))
               : SOUND_GAME_MUSIC;
}

void game_audio_hear(GameAudio *game_audio, const View *view, Audio *audio)
{
    for (int i = 0; i < view->event_count; i++) {
        if (event_is_for(&view->events[i], view->viewer)) {
            audio_cue(audio, game_audio_cue(game_audio, view, &view->events[i]));
        }
    }
    audio_cue(audio, game_audio_self_cue(game_audio, view));
    audio_cue(audio, game_audio_dread_cue(game_audio, view));

    const Status *status = &view->status;
    bool is_running = status->outcome == OUTCOME_NONE;
    int left = status->seconds_left;
    if (is_running && left == game_audio->seconds_left - 1 && left > 0 && left <= TICKING_SECONDS) {
        audio_cue(audio, (Cue){.sound = SOUND_CLOCK_TICK, .step = left % 2});
    }
    game_audio->seconds_left = left;

    audio_play_music(audio, is_running ? music_of(view) : NO_SOUND);
    follow_tension(game_audio, view);
    audio_set_tension(audio, game_audio->tension);
}
