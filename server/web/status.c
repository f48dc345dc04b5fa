#include "server/web/status.h"

#include <sqlite3.h>
#include <string.h>

#include "common/defs/mode.h"
#include "common/platform/date.h"

enum { SECONDS_PER_DAY = 24 * 60 * 60 };

static const char HEAD[] =
    "<!DOCTYPE html><html lang=en><meta charset=utf-8>"
    "<meta name=viewport content='width=device-width,initial-scale=1'>"
    "<meta name=theme-color content=#0c0b1d><link rel=icon href=data:,><style>"
    "body{max-width:62em;margin:auto;padding:1em 1em 3em;background:#0c0b1d;color:#f6ead0;"
    "font:17px/1.4 Cabin,system-ui,sans-serif;overflow-wrap:anywhere}"
    "h1,h2{font-family:Georgia,serif;color:#ffb84d}h1{margin:0;font-size:min(2em,7vw);line-height:"
    "1.15}h2{margin:1.5em 0 .5em}"
    "h3{margin:0;font-size:1em}p{margin:.4em 0}a{color:#ffb84d}"
    "header{display:flex;gap:1em;align-items:center;justify-content:space-between}"
    "header a{flex:none;padding:.6em 1.5em;border-radius:.5em;background:#ffb84d;color:#0c0b1d;"
    "font-weight:bold;text-decoration:none}"
    "div{display:grid;gap:.8em;grid-template-columns:repeat(auto-fill,minmax(min(18em,100%),1fr))}"
    "section{padding:.8em 1em;border-radius:.6em;background:#1b1936;overflow:hidden}"
    "ul{display:flex;flex-wrap:wrap;gap:.4em;margin:.6em 0 0;padding:0;list-style:none}"
    "li{padding:.1em .6em;border-radius:.8em;background:#322e5c;overflow:hidden}"
    "table{width:100%;margin-top:.4em;border-collapse:collapse;font-variant-numeric:tabular-nums}"
    "td{padding:.1em 0;text-align:right;white-space:nowrap}td:first-child{width:1.2em}"
    "td:nth-child(2){padding-left:.8em;text-align:left;font-weight:bold}"
    "small,td:first-child,td:last-child{color:#a9a3c9;font-size:.85em}"
    "</style>\n";

static void write_escaped(const char *text, FILE *out)
{
    for (; *text; text++) {
        fprintf(out, strchr("<>&\"'", *text) ? "&#%d;" : "%c", *text);
    }
}

// Isolated, so that text written from right to left cannot reorder its neighbours.
static void write_words(const char *text, FILE *out)
{
    fputs("<bdi>", out);
    write_escaped(text, out);
    fputs("</bdi>", out);
}

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

static void write_room(const PublicStatus *status, const RoomSummary *room, FILE *out)
{
    fputs("<section><h3><a href='./?room=", out);
    for (const char *at = room->name; *at; at++) {
        fprintf(out, "%%%02X", (unsigned char)*at);
    }
    fputs("'>", out);
    write_words(room->name, out);
    fprintf(out, "</a></h3><small>%s", mode_at(room->mode)->title);
    if (room->level_title[0] && room->people > 0) {
        fputs(" · ", out);
        write_words(room->level_title, out);
    }
    fprintf(out, " · %d of %d", room->people, room->size);
    if (room->bots > 0) {
        fprintf(out, ", and %d bot%s", room->bots, plural(room->bots));
    }
    fputs("</small><ul>", out);
    for (const StatusPlayer *player = status->players;
         player < status->players + status->player_count; player++) {
        if (strcmp(player->room, room->name) == 0) {
            fputs("<li>", out);
            write_words(player->name, out);
            fputs(player->is_watching ? " <small>watching</small>" : "", out);
        }
    }
    fputs("</ul></section>\n", out);
}

static void write_rooms(const PublicStatus *status, FILE *out)
{
    fputs("<h2>Playing now</h2>", out);
    if (status->people == 0) {
        fputs("<p>Nobody is here. Be the first.</p>", out);
    }
    fputs("<div>", out);
    for (int i = 0; i < status->room_count; i++) {
        write_room(status, &status->rooms[i], out);
    }
    fputs("</div>", out);
    int unnamed = status->people - status->player_count;
    if (unnamed > 0) {
        fprintf(out, "<p><small>%d %splayer%s elsewhere on this server.</small></p>", unnamed,
                status->player_count > 0 ? "more " : "", unnamed == 1 ? " is" : "s are");
    }
}

static void write_table(const ScoreTable *table, FILE *out)
{
    const ScoreKey *key = &table->key;
    fprintf(out, "<section><h3>%d player%s%s · %s", key->team_size, plural(key->team_size),
            key->has_bots ? ", with bots" : "", difficulty_at(key->difficulty)->title);
    if (key->depth > 0) {
        fprintf(out, " · %s", run_plan_title((RunPlan){.depth = key->depth}).text);
    }
    fputs("</h3><table>", out);
    for (int i = 0; i < table->count; i++) {
        const ScoreRow *row = &table->rows[i];
        fprintf(out, "<tr><td>%d<td>", i + 1);
        write_words(row->initials, out);
        char score[16];
        fprintf(out, "<td>%s<td>%s", sqlite3_snprintf(sizeof score, score, "%,d", row->score),
                date_utc("%e %b %Y", (int64_t)row->day * SECONDS_PER_DAY).text);
    }
    fputs("</table></section>\n", out);
}

// Returns how many there were.
static int write_group(const char *title, ScoreKey like, const ScoreTable *tables, int count,
                       FILE *out)
{
    int written = 0;
    for (const ScoreTable *table = tables; table < tables + count; table++) {
        if (table->key.mode != like.mode || !table->key.tonight != !like.tonight) {
            continue;
        }
        if (written++ == 0) {
            fprintf(out, "<h2>%s</h2><div>", title);
        }
        write_table(table, out);
    }
    fputs(written > 0 ? "</div>" : "", out);
    return written;
}

static void write_scores(const ScoreTable *tables, int count, FILE *out)
{
    if (count <= 0) {
        fprintf(out, "<h2>High scores</h2><p>%s</p>",
                count < 0 ? "They cannot be read just now." : "There are none yet.");
        return;
    }
    if (!write_group("Tonight", (ScoreKey){MODE_NIGHT, .tonight = 1}, tables, count, out)) {
        fputs("<h2>Tonight</h2><p>Nobody has a score yet.</p>", out);
    }
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        write_group(mode_at(mode)->title, (ScoreKey){.mode = mode}, tables, count, out);
    }
}

void status_write(const PublicStatus *status, const ScoreTable *tables, int table_count, FILE *out)
{
    fprintf(out, "%s<title>", HEAD);
    write_escaped(status->name, out);
    fputs(" · Gloam</title><header><h1>", out);
    write_words(status->name, out);
    fputs("</h1><a href=./>Play</a></header><p>", out);
    write_words(status->motd, out);
    fputs("</p>\n", out);
    write_rooms(status, out);
    write_scores(tables, table_count, out);
}
