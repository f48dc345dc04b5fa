#include "client/layers/interface/scoreboard.h"

#include "client/engine/shapes.h"
#include "client/layers/interface/charm_list.h"
#include "client/layers/interface/plaque.h"
#include "common/defs/mode.h"

#define ROW_HEIGHT 26.0F
#define HEADING_HEIGHT 48.0F
#define PADDING 14.0F
#define CHARMED_WIDTH 820.0F // Of a column, where players hold charms.
#define CHARMED_NAME_WIDTH 190.0F

// The fullest room, however it is split, needs no more than five columns.
enum { COLUMN_ROWS = 22 };

enum { WATCHERS = TEAM_COUNT, GROUP_COUNT };

// One side, or those who only watch.
typedef struct {
    const char *title;
    const char *emblem;
    ShortText deeds;               // A side's.
    int players[ROOM_PLAYERS_MAX]; // Best first.
    int count;
} Group;

static void enrol(Group *group, const Roster *roster, int player)
{
    int place = group->count++;
    for (; place > 0 &&
           roster->members[group->players[place - 1]].score < roster->members[player].score;
         place--) {
        group->players[place] = group->players[place - 1];
    }
    group->players[place] = player;
}

static int columns_of(const Group *group)
{
    return (group->count + COLUMN_ROWS - 1) / COLUMN_ROWS;
}

static int rows_of(const Group *group)
{
    return group->count ? (group->count - 1) / columns_of(group) + 1 : 0;
}

static ShortText note_on(const Member *member)
{
    if (member->is_bot || member->is_away) {
        return short_text("%s", member->is_bot ? "bot" : "away");
    }
    return short_text("%d ms", min_int(member->ping_ms, 999));
}

static void draw_row(const Scene *scene, int player, Box row)
{
    Canvas *canvas = scene->canvas;
    const Member *member = &scene->roster.members[player];
    float middle = box_centre(row).y;
    float right = row.x + row.w - 8;
    if (player == scene->view.viewer) {
        shape_panel(canvas, row, 8, VIOLET);
    }
    bool is_muted = scene->muted >> player & 1;
    if (is_muted) {
        icon_draw(canvas, "hud/muted", (Point){row.x + 16, middle}, 18, 1);
    }
    float indent = is_muted ? 28 : 8;
    ShortText score = member->is_spectator ? (ShortText){""} : short_text("%d", member->score);
    LabelStyle name = coloured(SMALL_STYLE, colour_of_player(scene, player));
    name.width = row.w - indent - 82 - label_width(canvas, SMALL_STYLE, score.text);
    if (charms_of_player(scene, player)) {
        float left = fminf(CHARMED_NAME_WIDTH, name.width / 2);
        charm_row_draw(scene, player,
                       (Box){row.x + indent + left, row.y, name.width - left, row.h});
        name.width = left - 6;
    }
    label_draw(canvas, (Point){row.x + indent, middle}, name, member->name);
    label_draw(canvas, (Point){right - 64, middle}, right_aligned(SMALL_STYLE), score.text);
    label_draw(canvas, (Point){right, middle}, right_aligned(STYLE(FONT_TEXT, 16, MIST)),
               note_on(member).text);
}

static void draw_group(const Scene *scene, const Group *group, Point corner, float column_width)
{
    Canvas *canvas = scene->canvas;
    float width = column_width * (float)columns_of(group) - PADDING;
    LabelStyle title = SECTION_STYLE;
    title.width = width - 44;
    icon_draw(canvas, group->emblem, point_moved(corner, 20, 18), 28, 1);
    label_draw(canvas, point_moved(corner, 42, 18), title, group->title);
    label_draw(canvas, point_moved(corner, width - 8, 20),
               right_aligned(STYLE(FONT_TEXT, 16, MIST)), group->deeds.text);
    canvas_fill(canvas, (Box){corner.x, corner.y + HEADING_HEIGHT - 8, width, 1.5F}, VIOLET);
    int rows = rows_of(group);
    for (int i = 0; rows > 0 && i < group->count; i++) {
        int column = i / rows;
        draw_row(scene, group->players[i],
                 (Box){corner.x + (float)column * column_width,
                       corner.y + HEADING_HEIGHT + (float)(i % rows) * ROW_HEIGHT,
                       column_width - PADDING, ROW_HEIGHT});
    }
}

void scoreboard_draw(const Scene *scene)
{
    Group groups[GROUP_COUNT] = {[WATCHERS] = {.title = "Watching", .emblem = "hud/life"}};
    for (int team = 0; team < TEAM_COUNT; team++) {
        const TeamLook *look = side_look(scene->view.mode, team);
        groups[team] = (Group){.title = look->title, .emblem = look->emblem};
        if (team != TEAM_NONE && mode_at(scene->view.mode)->has_sides) {
            const Status *status = &scene->view.status;
            groups[team].deeds =
                short_text("%d captures, %d downs", status->captures[team], status->downs[team]);
        }
    }

    for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
        const Member *member = &scene->roster.members[player];
        int group = member->is_spectator ? WATCHERS : clamp_int(member->team, 0, TEAM_COUNT - 1);
        if (member->is_present) {
            enrol(&groups[group], &scene->roster, player);
        }
    }
    int columns = 0;
    int rows = 0;
    for (int i = 0; i < GROUP_COUNT; i++) {
        columns += columns_of(&groups[i]);
        rows = max_int(rows, rows_of(&groups[i]));
    }
    if (columns == 0) {
        return;
    }
    float column_width = fminf(scene->view.mode == MODE_NIGHT ? CHARMED_WIDTH : 420,
                               (CANVAS_WIDTH - 2 * MARGIN - PADDING) / (float)columns);
    float height = HEADING_HEIGHT + (float)rows * ROW_HEIGHT + 2 * PADDING;
    int charms = charm_set_count(charms_of_player(scene, scene->view.viewer));
    float lines_height = fminf((float)charms * CHARM_LINE_HEIGHT + (charms ? PADDING : 0),
                               fmaxf(CANVAS_HEIGHT - 2 * MARGIN - height, 0));
    Box box = box_around(box_centre(WHOLE_CANVAS), (float)columns * column_width + PADDING,
                         height + lines_height);
    layout_claim(scene, box);
    shape_panel(scene->canvas, box, 12, INK);
    shape_outline(scene->canvas, box, 12, 1.5F, VIOLET);
    charm_lines_draw(scene, (Box){box.x + PADDING, box.y + height, box.w, lines_height - PADDING});
    Point corner = {box.x + PADDING, box.y + PADDING};
    for (int i = 0; i < GROUP_COUNT; i++) {
        const Group *group = &groups[i];
        if (group->count > 0) {
            draw_group(scene, group, corner, column_width);
            corner.x += (float)columns_of(group) * column_width;
        }
    }
}
