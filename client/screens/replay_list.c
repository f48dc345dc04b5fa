// Replays: the list of recorded rounds, with who played each and how it ended.
#include "client/engine/job.h"
#include "client/layers/paint/looks.h"
#include "client/screens/duration_text.h"
#include "client/screens/page.h"
#include "common/platform/date.h"
#include "protocol/replay/ending.h"
#include "protocol/replay/list.h"

enum { ENTRY_HEIGHT = 68, NAMES_SHOWN = 3 };

typedef struct {
    bool is_readable, has_ending;
    ReplaySummary summary;
    ShortText result;
    char players[NAMES_SHOWN * NAME_SIZE + 64];
} Entry;

// An ending takes a whole file to find, so they are read one by one in the background.
typedef struct {
    Job job;
    int index;
    Path path;
    bool is_read;
    ReplayEnding ending;
} EndingReader;

typedef struct {
    ReplayList replay_list;
    int page;
    int first_read; // The first of the files that `entries` holds.
    Entry entries[LIST_ROWS];
    EndingReader reader;
} ListForm;

static Path replay_folder(const Context *context)
{
    return path_join(context->session.data_folder.text, REPLAY_FOLDER);
}

static Path replay_path(const Context *context, int index)
{
    const ListForm *form = context->screen.state;
    return path_join(replay_folder(context).text, form->replay_list.files[index].name);
}

static void enter(Context *context)
{
    ListForm *form = context->screen.state;
    *form =
        (ListForm){.replay_list = replay_list_read(replay_folder(context).text), .first_read = -1};
}

static void leave(Context *context)
{
    ListForm *form = context->screen.state;
    job_await(&form->reader.job);
    replay_list_free(&form->replay_list);
}

static ShortText describe_result(const Mode *mode, const Status *status)
{
    static const char *const ENDS[OUTCOME_COUNT] = {
        [OUTCOME_NONE] = "Unfinished",       [OUTCOME_ALL_LIT] = "All lit",
        [OUTCOME_CLOCK_EXPIRED] = "Time up", [OUTCOME_ALL_DOWN] = "All down",
        [OUTCOME_WON] = "Finished",
    };
    if (mode->has_haunters && status->outcome != OUTCOME_NONE) {
        return short_text("%s won", side_look(MODE_HAUNT, status->winner)->title);
    }
    if (!mode->has_sides) {
        return short_text("%s · %s", ENDS[status->outcome],
                          score_text(status->scores[TEAM_NONE]).text);
    }
    Team first = status->winner == TEAM_MOON ? TEAM_MOON : TEAM_SUN;
    ShortText verdict = short_text("%s won", team_look(first)->title);
    if (status->winner == TEAM_NONE) {
        verdict = short_text("%s", status->outcome == OUTCOME_NONE ? ENDS[OUTCOME_NONE] : "Drawn");
    }
    return short_text("%s · %d–%d", verdict.text, status->scores[first],
                      status->scores[TEAM_SUN + TEAM_MOON - first]);
}

static void describe_players(const Roster *roster, char *text, size_t size)
{
    int people = 0;
    int bots = 0;
    for (const Member *member = roster->members; member < roster->members + ROOM_PLAYERS_MAX;
         member++) {
        bots += member->is_present && member->is_bot;
        if (member->is_present && !member->is_bot && !member->is_spectator &&
            ++people <= NAMES_SHOWN) {
            SDL_strlcat(text, people > 1 ? ", " : "", size);
            SDL_strlcat(text, member->name, size);
        }
    }
    if (people > NAMES_SHOWN) {
        SDL_strlcat(text, short_text(", %d more", people - NAMES_SHOWN).text, size);
    }
    if (bots > 0) {
        SDL_strlcat(text,
                    short_text("%s%d bot%s", people ? " and " : "", bots, bots > 1 ? "s" : "").text,
                    size);
    }
}

static void read_ending(void *owner)
{
    EndingReader *reader = owner;
    reader->is_read = replay_read_ending(reader->path.text, &reader->ending);
}

static void fetch_endings(Context *context, ListForm *form)
{
    EndingReader *reader = &form->reader;
    int row = reader->index - form->first_read;
    if (job_collect(&reader->job) && row >= 0 && row < LIST_ROWS) {
        Entry *entry = &form->entries[row];
        entry->has_ending = true;
        if (reader->is_read) {
            entry->result = describe_result(mode_at(entry->summary.mode), &reader->ending.status);
            describe_players(&reader->ending.roster, entry->players, sizeof entry->players);
        }
    }
    for (row = 0; row < LIST_ROWS && job_is_idle(&reader->job); row++) {
        if (form->entries[row].is_readable && !form->entries[row].has_ending) {
            reader->index = form->first_read + row;
            reader->path = replay_path(context, reader->index);
            job_start(&reader->job, read_ending, reader);
        }
    }
}

// Only the page on show is read, however many files there are.
static void read_page(Context *context, ListForm *form)
{
    form->first_read = form->page * LIST_ROWS;
    for (int row = 0; row < LIST_ROWS; row++) {
        Entry *entry = &form->entries[row];
        int index = form->first_read + row;
        *entry = (Entry){0};
        entry->is_readable =
            index < form->replay_list.count &&
            replay_summarise(replay_path(context, index).text, &entry->summary, &(Error){{0}});
    }
}

static void show_entry(Ui *ui, Box box, const Entry *entry)
{
    const ReplaySummary *summary = &entry->summary;
    box = box_around(box_centre(box), box.w, 56);
    Box top = cut_top(&box, 30);
    ui_label(ui, cut_left(&top, 110), coloured(BODY_STYLE, AMBER), "%s",
             mode_at(summary->mode)->title);
    ui_label(ui, cut_right(&top, 320), right_aligned(STRONG_STYLE), "%s", entry->result.text);
    ui_label(ui, top, STRONG_STYLE, "%s", summary->level);
    ui_label(ui, cut_left(&box, 110), NOTE_STYLE, "%s",
             duration_text(summary->length / SECOND).text);
    ui_label(ui, cut_right(&box, 220), right_aligned(NOTE_STYLE), "%s",
             date_local("%e %b %Y, %H:%M", summary->started_at).text);
    ui_paragraph(ui, box, NOTE_STYLE, entry->players);
}

static void update(Context *context)
{
    Ui *ui = &context->ui;
    ListForm *form = context->screen.state;
    Page page = page_open(context, "Replays", 980, 640);
    if (form->first_read != form->page * LIST_ROWS) {
        read_page(context, form);
    }
    fetch_endings(context, form);
    for (int i = form->first_read;
         i < min_int(form->replay_list.count, form->first_read + LIST_ROWS); i++) {
        const Entry *entry = &form->entries[i - form->first_read];
        Box row = cut_top(&page.body, ENTRY_HEIGHT);
        cut_top(&page.body, GAP);
        if (ui_row(ui, row, form->replay_list.files[i].name, false)) {
            context->replay = replay_path(context, i);
            flow_signal(context, SIGNAL_WATCH);
        }
        if (entry->is_readable) {
            show_entry(ui, narrowed(row, 18), entry);
        } else {
            ui_label(ui, narrowed(row, 18), NOTE_STYLE, "Unreadable: %s",
                     form->replay_list.files[i].name);
        }
    }
    if (form->replay_list.count == 0) {
        page_empty(context, page.body, "hud/mission",
                   "Each round that you play alone or host is recorded here.");
    }
    page_back(context, &page);
    ui_pager(ui, cut_right(&page.footer, 320), &form->page, form->replay_list.count, LIST_ROWS);
}

const Screen REPLAYS_SCREEN = {
    .state.name = "Replays",
    .state_size = sizeof(ListForm),
    .enter = enter,
    .exit = leave,
    .update = update,
};
