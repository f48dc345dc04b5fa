// What a level picker shows of one entry in a mode's list: its words, and a small plan of it.
#pragma once

#include "common/maps/catalogue.h"

enum { PLAN_WIDTH_MAX = 64, PLAN_HEIGHT_MAX = 40, PLAN_CELL_BITS = 2 };
// A digest, or a stock level's name. Any longer, and the fullest card would not fit a message.
enum { LEVEL_ID_SIZE = 32 };

typedef enum { PLAN_FLOOR, PLAN_WALL, PLAN_LANTERN, PLAN_DEN } PlanCell;

typedef struct {
    int32_t mode;
    int32_t index; // In the mode's list of choices.
} CardKey;

typedef struct {
    CardKey key;
    int32_t count; // Of that list.
    int32_t stage; // -1 outside the mode's order.
    char id[LEVEL_ID_SIZE];
    char name[NAME_SIZE];
    char title[NAME_SIZE];
    char hint[LEVEL_HINT_SIZE];
    int32_t theme;
    int32_t width, height; // Of the plan; 0 for generated levels, which have no id either.
    uint8_t cells[PLAN_WIDTH_MAX * PLAN_HEIGHT_MAX * PLAN_CELL_BITS / 8];
} LevelCard;

// An index past the end of the list gives its last entry.
LevelCard level_card(const Catalogue *catalogue, CardKey key);
PlanCell level_card_cell(const LevelCard *card, int x, int y);

// What a player's medals for the level are kept under. Hosts may give different levels one name, so
// theirs go by their content.
void level_id(const Level *level, char id[LEVEL_ID_SIZE]);
