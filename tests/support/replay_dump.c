#include "tests/support/replay_dump.h"

#include <inttypes.h>
#include <stdlib.h>
#include <zlib.h>

#include "common/platform/memory_stream.h"

#include "common/base/text.h"
#include "common/defs/keeper_lines.h"
#include "common/defs/mode.h"

enum { FULL_FRAME_TICKS = 10 * TICK_RATE };

static const char *const TEAMS[] = {
    [TEAM_NONE] = "none",
    [TEAM_SUN] = "sun",
    [TEAM_MOON] = "moon",
};
static const char *const OUTCOMES[] = {
    [OUTCOME_NONE] = "none",
    [OUTCOME_ALL_LIT] = "all_lit",
    [OUTCOME_CLOCK_EXPIRED] = "clock_expired",
    [OUTCOME_ALL_DOWN] = "all_down",
    [OUTCOME_WON] = "won",
};
static const char *const MISSIONS[] = {
    [MISSION_NONE] = "none",
    [MISSION_TREASURE] = "treasure",
    [MISSION_BATTLE] = "battle",
};
static const char *const MISSION_STAGES[] = {
    [MISSION_OFFERED] = "offered",
    [MISSION_UNDER_WAY] = "under_way",
    [MISSION_PAID] = "paid",
};
static const char *const LINES[] = {
    [LINE_NONE] = "none",
    [LINE_LESSON_MOVE] = "lesson_move",
    [LINE_LESSON_LIGHT] = "lesson_light",
    [LINE_LESSON_DASH] = "lesson_dash",
    [LINE_LESSON_SWORD] = "lesson_sword",
    [LINE_LESSON_TAKE_SHIELD] = "lesson_take_shield",
    [LINE_LESSON_SHIELD] = "lesson_shield",
    [LINE_LESSON_TAKE_BOW] = "lesson_take_bow",
    [LINE_LESSON_BOW] = "lesson_bow",
    [LINE_LESSON_KEY] = "lesson_key",
    [LINE_LESSON_CHEST] = "lesson_chest",
    [LINE_LESSON_FINISH] = "lesson_finish",
    [LINE_OFFER_TREASURE] = "offer_treasure",
    [LINE_OFFER_BATTLE] = "offer_battle",
    [LINE_START_TREASURE] = "start_treasure",
    [LINE_START_BATTLE] = "start_battle",
    [LINE_PAID] = "paid",
    [LINE_FIRST_LIGHT] = "first_light",
    [LINE_LAST_LANTERN] = "last_lantern",
    [LINE_PACK_CALLS] = "pack_calls",
    [LINE_SNUFFING] = "snuffing",
    [LINE_FLARE] = "flare",
    [LINE_LOCKED] = "locked",
    [LINE_FRIEND_DOWN] = "friend_down",
    [LINE_LAST_LIFE] = "last_life",
    [LINE_HURRY] = "hurry",
    [LINE_WEAPON] = "weapon",
    [LINE_WELL_DONE] = "well_done",
};
static const char *const LANTERN_STATES[] = {
    [LANTERN_DARK] = "dark",
    [LANTERN_LIT] = "lit",
};
static const char *const CHEST_STATES[] = {
    [CHEST_SHUT] = "shut",
    [CHEST_LOCKED] = "locked",
    [CHEST_OPEN] = "open",
};

static const char *label(const char *const *labels, int count, int number)
{
    return number >= 0 && number < count && labels[number] ? labels[number] : "unknown";
}
#define LABEL(labels, number) label(labels, COUNT_OF(labels), number)

static const char *word_if(bool is_so, const char *word)
{
    return is_so ? word : "";
}

static void dump_level(const Level *level, FILE *out)
{
    const LevelInfo *info = &level->info;
    fprintf(out, "level \"%s\" title \"%s\" theme \"%s\" modes \"%s\" clock %d%s\nhint \"%s\"\n",
            info->name, info->title, info->theme, info->modes, info->clock_seconds,
            word_if(info->is_lit, " lit"), info->hint);
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            fputc(level_is_wall(level, (Vec){x, y}) ? '#' : '.', out);
        }
        fputc('\n', out);
    }
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placed = &level->placements[i];
        fprintf(out, "placed %s at %d,%d team %s \"%s\"\n", placed->kind, placed->tile.x,
                placed->tile.y, LABEL(TEAMS, placed->team), placed->detail);
    }
}

static void dump_status(const Status *status, FILE *out)
{
    fprintf(out, " clock %d/%d lives %d flare %d hold %d bonus %d outcome %s winner %s\n",
            status->seconds_left, status->seconds_total, status->lives, status->flare_seconds,
            status->hold_seconds, status->time_bonus, LABEL(OUTCOMES, status->outcome),
            LABEL(TEAMS, status->winner));
    fprintf(out, " scores %d sun %d moon %d lanterns %d sun %d moon %d of %d\n",
            status->scores[TEAM_NONE], status->scores[TEAM_SUN], status->scores[TEAM_MOON],
            status->lanterns[TEAM_NONE], status->lanterns[TEAM_SUN], status->lanterns[TEAM_MOON],
            status->lantern_total);
    fprintf(out, " mission %s %s %d/%d lesson %s\n", LABEL(MISSIONS, status->mission),
            LABEL(MISSION_STAGES, status->mission_stage), status->mission_done,
            status->mission_goal, LABEL(LINES, status->lesson));
}

static void dump_roster(const Roster *roster, FILE *out)
{
    for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
        const Member *member = &roster->members[player];
        if (member->is_present) {
            fprintf(out, " member %d \"%s\" team %s score %d%s%s%s\n", player, member->name,
                    LABEL(TEAMS, member->team), member->score, word_if(member->is_bot, " bot"),
                    word_if(member->is_spectator, " spectator"), word_if(member->is_away, " away"));
        }
    }
}

// A hexadecimal digit for every four tiles of a row, the leftmost in the lowest bit.
static void dump_embers(const View *view, FILE *out)
{
    fputs(" embers", out);
    for (int y = 0; view->embers && y < view->level->height; y++) {
        fputc(' ', out);
        for (int left = 0; left < view->level->width; left += 4) {
            unsigned digit = 0;
            for (int x = left; x < min_int(left + 4, view->level->width); x++) {
                digit |= (unsigned)embers_has(view->embers, (Vec){x, y}) << (x - left);
            }
            fprintf(out, "%x", digit);
        }
    }
    fputc('\n', out);
}

static const char *state_of(const EntityState *entity)
{
    switch (entity->type) {
    case ENTITY_LANTERN:
        return LABEL(LANTERN_STATES, entity->state);
    case ENTITY_CHEST:
        return LABEL(CHEST_STATES, entity->state);
    case ENTITY_PLAYER:
    case ENTITY_GHOST:
        return entity_type_state_name(entity->type, entity->state);
    default:
        return "-";
    }
}

static const char *variant_of(const EntityState *entity)
{
    switch (entity->type) {
    case ENTITY_LANTERN:
        return LABEL(TEAMS, entity->variant);
    case ENTITY_PLAYER:
    case ENTITY_GHOST:
    case ENTITY_WEAPON:
        return entity_type_variant_name(entity->type, entity->variant);
    default:
        return "-";
    }
}

static void dump_entity(const EntityState *entity, FILE *out)
{
    int flags = entity->flags;
    fprintf(out, " %d.%d %s %s %s team %s at %d,%d moving %d,%d aim %d progress %d/%d hearts %d",
            entity->slot, entity->generation, entity_type_name(entity->type), variant_of(entity),
            state_of(entity), LABEL(TEAMS, entity->team), entity->at.x, entity->at.y,
            entity->velocity.x, entity->velocity.y, entity->aim, entity->progress, PROGRESS_FULL,
            entity->hearts);
    fprintf(out, "%s%s%s%s%s%s\n", word_if(flags & FLAG_GRACE, " grace"),
            word_if(flags & FLAG_ARMOUR, " armour"), word_if(flags & FLAG_KEY, " key"),
            word_if(flags & FLAG_ROLLING, " rolling"), word_if(flags & FLAG_MARKED, " marked"),
            word_if(flags & FLAG_AWAY, " away"));
}

static ShortText value_of(const Event *event)
{
    switch (event->type) {
    case EVENT_PICKUP:
    case EVENT_DOWN:
        return short_text("%s", entity_type_name(event->value));
    case EVENT_LANTERN_LIT:
        return short_text("%s", LABEL(TEAMS, event->value));
    case EVENT_KEEPER_SAYS:
        return short_text("%s", LABEL(LINES, event->value));
    case EVENT_MISSION_STARTED:
    case EVENT_MISSION_DONE:
        return short_text("%s", LABEL(MISSIONS, event->value));
    case EVENT_ENDED:
        return short_text("%s", LABEL(OUTCOMES, event->value));
    default:
        return short_text("%d", event->value);
    }
}

// Embers are eaten so often that the short form leaves them to the digest.
static void dump_events(const View *view, bool is_short, FILE *out)
{
    for (int i = 0; i < view->event_count; i++) {
        const Event *event = &view->events[i];
        if (!is_short || event->type != EVENT_EMBER) {
            fprintf(out, "tick %d: %s by %d to %d at %d,%d value %s\n", view->tick,
                    event_name(event->type), event->actor, event->target, event->at.x, event->at.y,
                    value_of(event).text);
        }
    }
}

static void dump_state(const DecodedFrame *decoded, FILE *out)
{
    fprintf(out, "frame at tick %d\n", decoded->view.tick);
    dump_status(&decoded->view.status, out);
    dump_roster(&decoded->roster, out);
    dump_embers(&decoded->view, out);
    FOR_EACH_ENTITY(entity, &decoded->view)
    {
        dump_entity(entity, out);
    }
}

static uLong close_into_digest(uLong digest, MemoryStream *frames)
{
    char *text = memory_stream_close(frames);
    digest = crc32_z(digest, (const Bytef *)text, frames->size);
    free(text);
    return digest;
}

void replay_dump(ReplayReader *reader, FILE *out)
{
    const ReplaySummary *summary = &reader->summary;
    fprintf(out, "room \"%s\" mode %s level \"%s\" started %" PRId64 " microseconds %" PRId64 "\n",
            summary->room, mode_name(summary->mode), summary->level, summary->started_at,
            summary->length);
    dump_level(reader->level, out);

    DecodedFrame *decoded = NEW(DecodedFrame);
    uLong digest = 0;
    MemoryStream undigested;
    memory_stream_open(&undigested);
    int32_t next_full = reader->first_tick;
    replay_reader_seek(reader, reader->first_tick);
    for (int frames = 1; replay_reader_next(reader, decoded); frames++) {
        dump_events(&decoded->view, false, undigested.file);
        dump_state(decoded, undigested.file);
        dump_events(&decoded->view, true, out);
        if (decoded->view.tick >= next_full || decoded->view.tick == reader->last_tick) {
            next_full += FULL_FRAME_TICKS;
            digest = close_into_digest(digest, &undigested);
            memory_stream_open(&undigested);
            dump_state(decoded, out);
            fprintf(out, " digest of %d frames %08lx\n", frames, digest);
        }
    }
    free(memory_stream_close(&undigested));
    view_free(&decoded->view);
    free(decoded);
}
