// The themes, and the colours and emblems of teams and players.
#pragma once

#include "client/layers/paint/stamp.h"
#include "common/defs/landmark.h"
#include "common/level/level.h"
#include "common/view/entity_state.h"

// A theme's folder of art has each of these many times, and one skirt, face, edge, rim and top of a
// wall.
enum {
    THEME_FLOORS = 6,
    THEME_LITTER = 4,
    THEME_TRIMS = 3,
    THEME_HANGINGS = 2,
    THEME_FEATURES = 4
};

typedef struct {
    const char *folder;
    const char *floor_folder;
    uint32_t night;     // Multiplies the art where no light falls.
    uint32_t dusk;      // The same, on a level without dark.
    uint32_t weather;   // The colour of the specks in the air,
    float weather_fall; // and how hard they are pulled down.
    int wall_hue;       // Degrees by which the walls' colours are turned.
    uint32_t swatch;    // Stands for its walls in a small picture.
    float chill;        // How far lamplight is cooled, so that snow is white and grass green.
} Theme;

typedef struct {
    const char *title;
    uint32_t paint;
    uint32_t flame;
    const char *hat;
    const char *lantern; // When lit.
    const char *emblem;
    const char *base; // Under a player: dark, so that nobody sinks into light of their own colour.
} TeamLook;

const Theme *theme_at(LevelTheme theme);

const TeamLook *team_look(int team);
#define HAUNTER_PAINT 0x7DFFC8
// The same, but for the haunters where the mode has them.
const TeamLook *side_look(int mode, int team);
// A side's colour, or else the one of that number.
uint32_t player_paint(int colour, int team);
// The same colours, moved apart for eyes that confuse red with green.
uint32_t colour_blind_paint(int colour);
// A lamplighter facing out, with hat, coat and lamp in `paint`.
Stamp lamplighter_stamp(uint32_t paint, int team);

// A kind's title, as it begins a sentence.
ShortText foe_title(int kind);
// A common ghost that takes several blows.
bool ghost_looks_elder(const EntityState *ghost);
