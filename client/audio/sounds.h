// Every sound of the game, and its file in data/sounds.
#pragma once

#include "client/audio/audio.h"

// ROW(ID, file name)
#define MUSIC(ROW)              \
    ROW(TITLE_MUSIC, "title")   \
    ROW(GAME_MUSIC, "game")     \
    ROW(ENDING_MUSIC, "ending") \
    ROW(GARDEN_MUSIC, "garden") \
    ROW(MERE_MUSIC, "mere")     \
    ROW(CRYPT_MUSIC, "crypt") ROW(GALLERY_MUSIC, "gallery") ROW(HAUNT_MUSIC, "haunt")

#define EFFECTS(ROW)                        \
    ROW(MENU_MOVE, "menu_move")             \
    ROW(MENU_ACCEPT, "menu_accept")         \
    ROW(MENU_BACK, "menu_back")             \
    ROW(MENU_REFUSE, "menu_refuse")         \
    ROW(TYPE, "type")                       \
    ROW(CHAT, "chat")                       \
    ROW(COUNTDOWN, "countdown")             \
    ROW(GO, "go")                           \
    ROW(HIGH_SCORE, "high_score")           \
    ROW(CLOCK_TICK, "clock_tick")           \
    ROW(VICTORY, "victory")                 \
    ROW(DEFEAT, "defeat")                   \
    ROW(TIME_UP, "time_up")                 \
    ROW(DASH, "dash")                       \
    ROW(SWORD_WIND_UP, "sword_wind_up")     \
    ROW(SWORD_STRIKE, "sword_strike")       \
    ROW(SHIELD_WIND_UP, "shield_wind_up")   \
    ROW(SHIELD_STRIKE, "shield_strike")     \
    ROW(BOW_WIND_UP, "bow_wind_up")         \
    ROW(BOW_STRIKE, "bow_strike")           \
    ROW(GHOST_WARNING, "ghost_warning")     \
    ROW(GHOST_LUNGE, "ghost_lunge")         \
    ROW(CREEPER, "creeper")                 \
    ROW(MIMIC, "mimic")                     \
    ROW(SPLITTER, "splitter")               \
    ROW(CAPTAIN, "captain")                 \
    ROW(THORNKING, "thornking")             \
    ROW(RIMEWRAITH, "rimewraith")           \
    ROW(GLUTTON, "glutton")                 \
    ROW(LOOKINGGLASS, "lookingglass")       \
    ROW(WARD_CRACKED, "ward_cracked")       \
    ROW(BOSS_EXPOSED, "boss_exposed")       \
    ROW(BOSS_WOUNDED, "boss_wounded")       \
    ROW(BOSS_BEATEN, "boss_beaten")         \
    ROW(BOSS_FELL, "boss_fell")             \
    ROW(HAZARD_WARNING, "hazard_warning")   \
    ROW(HAZARD_STRIKES, "hazard_strikes")   \
    ROW(GHOST_CALL, "ghost_call")           \
    ROW(GHOST_STUNNED, "ghost_stunned")     \
    ROW(GHOST_SCATTERED, "ghost_scattered") \
    ROW(GHOST_CAUGHT, "ghost_caught")       \
    ROW(HIT, "hit")                         \
    ROW(HURT, "hurt")                       \
    ROW(BLOCK, "block")                     \
    ROW(BASH, "bash")                       \
    ROW(PARRY, "parry")                     \
    ROW(ARMOUR_BROKEN, "armour_broken")     \
    ROW(ARROW_STOPPED, "arrow_stopped")     \
    ROW(BOUNCE, "bounce")                   \
    ROW(EMBER, "ember")                     \
    ROW(PICKUP, "pickup")                   \
    ROW(KEY, "key")                         \
    ROW(CHEST_OPENED, "chest_opened")       \
    ROW(CHEST_LOCKED, "chest_locked")       \
    ROW(RESPAWN, "respawn")                 \
    ROW(DOWN, "down")                       \
    ROW(REVIVED, "revived")                 \
    ROW(LANTERN_LIT, "lantern_lit")         \
    ROW(LANTERN_LOST, "lantern_lost")       \
    ROW(LANTERN_OUT, "lantern_out")         \
    ROW(SNUFFING, "snuffing")               \
    ROW(FLARE, "flare")                     \
    ROW(KEEPER_SAYS, "keeper_says")         \
    ROW(MISSION_STARTED, "mission_started") \
    ROW(MISSION_DONE, "mission_done")       \
    ROW(FIELD_CLEARED, "field_cleared")     \
    ROW(SHUTTER, "shutter")                 \
    ROW(SHUTTER_CHARGED, "shutter_charged") \
    ROW(FLASH, "flash")                     \
    ROW(PING_PLACE, "ping_place")           \
    ROW(PING_GHOST, "ping_ghost")           \
    ROW(PING_THING, "ping_thing")           \
    ROW(PING_HELP, "ping_help")             \
    ROW(TWIN_KINDLED, "twin_kindled")       \
    ROW(TWIN_FADED, "twin_faded")           \
    ROW(FLAME_TAKEN, "flame_taken")         \
    ROW(FLAME_LOST, "flame_lost")           \
    ROW(HOWL, "howl")                       \
    ROW(HOLD, "hold")                       \
    ROW(GHOST_RISES, "ghost_rises")         \
    ROW(LAMP_LOW, "lamp_low")               \
    ROW(HEDGE_BURNT, "hedge_burnt")         \
    ROW(GATE_OPENED, "gate_opened")         \
    ROW(MIRROR_TURNED, "mirror_turned")     \
    ROW(GUST, "gust")                       \
    ROW(TOLL, "toll")                       \
    ROW(GOAL_ADVANCED, "goal_advanced")     \
    ROW(BUMPED, "bumped")                   \
    ROW(FELL_IN, "fell_in")                 \
    ROW(POUNCE, "pounce")                   \
    ROW(PASS, "pass")                       \
    ROW(STARTLE, "startle")                 \
    ROW(HEARTBEAT, "heartbeat")             \
    ROW(PACK_CALLED, "pack_called")         \
    ROW(CHARM_CHIME, "charm_chime")         \
    ROW(CHARM_FIRE, "charm_fire")           \
    ROW(CHARM_BURST, "charm_burst")         \
    ROW(CHARM_BELL, "charm_bell")           \
    ROW(CHARM_ZAP, "charm_zap")             \
    ROW(CHARM_BEAM, "charm_beam")           \
    ROW(CHARM_SWISH, "charm_swish")         \
    ROW(CHARM_CURSE, "charm_curse")

#define SOUND_ENUM_ROW(id, name) SOUND_##id,
typedef enum { MUSIC(SOUND_ENUM_ROW) EFFECTS(SOUND_ENUM_ROW) SOUND_COUNT } Sound;

// One step of loading, a few milliseconds at most: call it for each sound below SOUND_COUNT.
bool sound_load(Audio *audio, int sound, Error *error);

typedef struct {
    const char *name;
    bool is_music;
} SoundFile;

const SoundFile *sound_file(int sound);
// The effect or the music with this file name, or NO_SOUND.
int sound_find_effect(const char *name);
int sound_find_music(const char *name);
