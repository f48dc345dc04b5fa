#include "protocol/messages/level_card.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "common/defs/mode.h"
#include "common/defs/omen.h"
#include "common/run/plan.h"

enum { CELL_MASK = (1 << PLAN_CELL_BITS) - 1 };

void level_id(const Level *level, char id[LEVEL_ID_SIZE])
{
    if (level->is_hosts_own) {
        snprintf(id, LEVEL_ID_SIZE, "%016" PRIx64, level_digest(level));
    } else {
        text_copy(id, LEVEL_ID_SIZE, level->info.name);
    }
}

PlanCell level_card_cell(const LevelCard *card, int x, int y)
{
    int bit = (y * card->width + x) * PLAN_CELL_BITS;
    return (PlanCell)(card->cells[bit / 8] >> bit % 8 & CELL_MASK);
}

static void set_cell(LevelCard *card, int x, int y, PlanCell cell)
{
    int bit = (y * card->width + x) * PLAN_CELL_BITS;
    card->cells[bit / 8] =
        (uint8_t)((card->cells[bit / 8] & ~(CELL_MASK << bit % 8)) | cell << bit % 8);
}

// A large level is sampled, so that a card costs no more than its cells.
static void draw_plan(LevelCard *card, const Level *level)
{
    int step =
        1 + max_int((level->width - 1) / PLAN_WIDTH_MAX, (level->height - 1) / PLAN_HEIGHT_MAX);
    card->width = (level->width + step - 1) / step;
    card->height = (level->height + step - 1) / step;
    for (int y = 0; y < card->height; y++) {
        for (int x = 0; x < card->width; x++) {
            set_cell(card, x, y,
                     level_is_wall(level, (Vec){x * step, y * step}) ? PLAN_WALL : PLAN_FLOOR);
        }
    }
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        bool is_lantern = strcmp(placement->kind, "lantern") == 0;
        if (is_lantern || strcmp(placement->kind, "den") == 0) {
            set_cell(card, placement->tile.x / step, placement->tile.y / step,
                     is_lantern ? PLAN_LANTERN : PLAN_DEN);
        }
    }
}

// The Long Night lists kinds of run in place of levels.
static LevelCard plan_card(CardKey key)
{
    static const char *const HINTS[RUN_KIND_COUNT] = {
        [RUN_FRESH] = "Three districts, three bosses, and dawn. No two runs are alike.",
        [RUN_TONIGHT] = "One run a day, the same for everyone, with a table of its own.",
        [RUN_SEEDED] = "From a seed that was typed in. It earns no high score.",
        [RUN_SAVED] = "On from where it was left.",
    };
    RunPlan plan = run_plan_at_choice(key.index);
    LevelCard card = {.key = key, .count = PLAN_CHOICES, .stage = -1};
    TEXT_COPY(card.title, run_plan_title(plan).text);
    TEXT_COPY(card.hint, plan.depth > 0 ? depth_at(plan.depth)->sentence : HINTS[plan.kind]);
    return card;
}

LevelCard level_card(const Catalogue *catalogue, CardKey key)
{
    if (key.mode == MODE_NIGHT) {
        return plan_card(key);
    }
    const char *mode = mode_name(key.mode);
    LevelCard card = {.key = key, .count = catalogue_choice_count(catalogue, mode)};
    LevelChoice choice = catalogue_choice(catalogue, mode, min_int(key.index, card.count - 1));
    card.stage = choice.stage;
    if (!choice.level) {
        TEXT_COPY(card.title, choice.stage > 0 ? "Endless" : "A new one");
        TEXT_COPY(card.hint, "Made afresh for every game.");
        return card;
    }
    level_id(choice.level, card.id);
    TEXT_COPY(card.name, choice.level->info.name);
    TEXT_COPY(card.title, choice.level->info.title);
    TEXT_COPY(card.hint, choice.level->info.hint);
    card.theme = level_theme(choice.level);
    draw_plan(&card, choice.level);
    return card;
}
