#include "client/screens/results_table.h"

#include "client/screens/members.h"
#include "protocol/messages/results.h"

enum { HEAD_HEIGHT = 30, RESULT_HEIGHT = 34, MARGIN = 6, COLUMNS_MAX = 4, COLUMN_WIDTH = 88 };

typedef struct {
    const char *title;
    Field field;
} Column;

#define COLUMN(title, member)                     \
    {                                             \
        title, FIELD(Tally, member, 0, TALLY_MAX) \
    }

static const Column USUAL_COLUMNS[COLUMNS_MAX] = {
    COLUMN("Lanterns", lanterns), COLUMN("Ghosts", catches), COLUMN("Rescues", revives),
    COLUMN("Falls", falls)};

// A mode without a row has the usual ones.
static const Column COLUMNS[MODE_COUNT][COLUMNS_MAX] = {
    [MODE_VERSUS] = {COLUMN("Captures", captures), COLUMN("Downs", downs), COLUMN("Falls", falls)},
    [MODE_HAUNT] = {COLUMN("Lit", lanterns), COLUMN("Snuffed", captures), COLUMN("Downs", downs),
                    COLUMN("Falls", falls)},
    [MODE_TILT] = {COLUMN("Lanterns", lanterns), COLUMN("Falls", falls)},
};

static const Column *columns_of(const Context *context)
{
    const Column *own = COLUMNS[client_session_room(&context->session)->summary.mode];
    return own->title ? own : USUAL_COLUMNS;
}

// Lists those who played, best first, and returns how many. The player leads their equals.
static int rank_players(const Context *context, int ranked[ROOM_PLAYERS_MAX])
{
    const Results *results = client_results(context->session.client);
    const Member *members = client_roster(context->session.client)->members;
    int you = client_session_room(&context->session)->you;
    int players[ROOM_PLAYERS_MAX];
    int present = results ? members_list(context, players) : 0;
    int count = 0;
    for (int i = 0; i < present; i++) {
        if (!results->players[players[i]].has_played) {
            continue;
        }
        int64_t score = (int64_t)members[players[i]].score + (players[i] == you);
        int place = count++;
        for (; place > 0 && members[ranked[place - 1]].score < score; place--) {
            ranked[place] = ranked[place - 1];
        }
        ranked[place] = players[i];
    }
    return count;
}

// With several pages, the last row's place goes to the pager.
static int rows_a_page(int count, int rows_max)
{
    return count > rows_max ? rows_max - 1 : max_int(count, 1);
}

float results_table_height(const Context *context, int rows_max)
{
    int count = rank_players(context, (int[ROOM_PLAYERS_MAX]){0});
    return (float)(2 * MARGIN + HEAD_HEIGHT + RESULT_HEIGHT * rows_a_page(count, rows_max) +
                   (count > rows_max ? ROW_HEIGHT : 0));
}

typedef struct {
    Box place, name, score, numbers, award;
} Cells;

static Cells cells_of(Box row)
{
    row = narrowed(row, 12);
    Cells cells = {.place = cut_left(&row, 34), .award = cut_right(&row, 300)};
    cut_right(&row, 24);
    cells.numbers = cut_right(&row, COLUMNS_MAX * COLUMN_WIDTH);
    cells.score = cut_right(&row, 96);
    cells.name = row;
    return cells;
}

static void show_head(Context *context, Box row)
{
    Ui *ui = &context->ui;
    Cells cells = cells_of(row);
    const Column *columns = columns_of(context);
    ui_label(ui, cells.score, right_aligned(NOTE_STYLE), "Score");
    for (int i = 0; i < COLUMNS_MAX && columns[i].title; i++) {
        ui_label(ui, cut_left(&cells.numbers, COLUMN_WIDTH), right_aligned(NOTE_STYLE), "%s",
                 columns[i].title);
    }
    ui_label(ui, cells.award, NOTE_STYLE, "Award");
}

static void show_award(Ui *ui, Box box, const Result *result)
{
    const Award *award = award_at(result->award);
    int measure = award_measure(result->award, &result->tally);
    ui_label(ui, cut_left(&box, 176), STYLE(FONT_BOLD, 21, AMBER), "%s", award->title);
    if (measure > 0) {
        ui_label(ui, box, right_aligned(NOTE_STYLE), "%d %s", measure,
                 measure == 1 ? award->one : award->several);
    }
}

static void show_row(Context *context, Box row, int place, int player)
{
    Ui *ui = &context->ui;
    const Result *result = &client_results(context->session.client)->players[player];
    const Column *columns = columns_of(context);
    Cells cells = cells_of(row);
    ui_label(ui, cells.place, NOTE_STYLE, "%d.", place + 1);
    members_show(context, cells.name, player);
    ui_label(ui, cells.score, right_aligned(STRONG_STYLE), "%s",
             score_text(client_roster(context->session.client)->members[player].score).text);
    for (int i = 0; i < COLUMNS_MAX && columns[i].title; i++) {
        int number = field_get(&columns[i].field, &result->tally);
        ui_label(ui, cut_left(&cells.numbers, COLUMN_WIDTH),
                 right_aligned(coloured(BODY_STYLE, number ? CREAM : VIOLET)), "%d", number);
    }
    show_award(ui, cells.award, result);
}

void results_table_show(Context *context, Box area, int rows_max, int *page)
{
    int ranked[ROOM_PLAYERS_MAX];
    int count = rank_players(context, ranked);
    int rows = rows_a_page(count, rows_max);
    for (int place = 0; place < count && *page < 0; place++) {
        *page = ranked[place] == client_session_room(&context->session)->you ? place / rows : -1;
    }
    ui_well(&context->ui, area);
    area = box_inset(area, MARGIN);
    Box foot = cut_bottom(&area, ROW_HEIGHT);
    int first = count > 0 ? ui_pager(&context->ui, cut_right(&foot, 320), page, count, rows) : 0;
    show_head(context, cut_top(&area, HEAD_HEIGHT));
    for (int place = first; place < min_int(count, first + rows); place++) {
        show_row(context, cut_top(&area, RESULT_HEIGHT), place, ranked[place]);
    }
}
