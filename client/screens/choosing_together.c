#include "client/screens/choosing_together.h"

#include "client/engine/shapes.h"
#include "client/engine/tween.h"

#include "client/layers/paint/charm_icon.h"
#include "client/layers/paint/looks.h"
#include "client/screens/choice_cards.h"
#include "client/screens/couch_view.h"
#include "client/screens/figures.h"
#include "common/defs/district.h"
#include "common/defs/omen.h"

enum { ITEMS_MAX = 8, TITLE_HEIGHT = 38, PURCHASE_HEIGHT = 38, COLUMN_GAP = 14 };

typedef struct {
    Context *context;
    int place;
    Client *client;
    const Run *run;
    int runner;
    Chooser *chooser;
    Colour colour;
    Choice items[ITEMS_MAX]; // The cards, and then the purchases.
    int card_count, item_count;
} Column;

static void list_items(Column *column)
{
    static const ChoiceKind KINDS[] = {
        [STEP_WEAPON] = CHOICE_WEAPON, [STEP_CHARM] = CHOICE_CHARM, [STEP_WAY] = CHOICE_WAY};
    Step step = chooser_step(column->run, column->runner);
    column->card_count = step == STEP_WEAPON  ? min_int(WEAPON_COUNT, ITEMS_MAX - 2)
                         : step == STEP_CHARM ? run_offer(column->run, column->runner).count
                                              : run_way_count(column->run);
    for (; column->item_count < column->card_count; column->item_count++) {
        column->items[column->item_count] = (Choice){KINDS[step], column->item_count};
    }
    for (ChoiceKind kind = CHOICE_HEART; kind <= CHOICE_REROLL; kind++) {
        if (chooser_is_offered(column->run, column->runner, kind)) {
            column->items[column->item_count++] = (Choice){.kind = kind};
        }
    }
}

// Two at one keyboard have only their own keys, so those do for the menu's too.
static Gesture own_gesture(const Column *column)
{
    static const Gesture GESTURES[ACTION_COUNT] = {[ACTION_UP] = GESTURE_UP,
                                                   [ACTION_DOWN] = GESTURE_DOWN,
                                                   [ACTION_ATTACK] = GESTURE_ACCEPT,
                                                   [ACTION_DASH] = GESTURE_ACCEPT,
                                                   [ACTION_USE] = GESTURE_ACCEPT};
    const Context *context = column->context;
    Stroke stroke = context->ui.stroke;
    if (couch_place_of_stroke(&context->couch, &context->profile, stroke) != column->place) {
        return GESTURE_NONE;
    }
    Profile own = couch_profile(&context->couch, column->place, &context->profile);
    for (int action = 0; control_device(stroke.control) == DEVICE_KEYBOARD && action < ACTION_COUNT;
         action++) {
        if (GESTURES[action] && bindings_match(&own.bindings, action, stroke.control)) {
            return GESTURES[action];
        }
    }
    return stroke.gesture;
}

static void take_stroke(const Column *column)
{
    Chooser *chooser = column->chooser;
    Gesture gesture = own_gesture(column);
    int step = gesture == GESTURE_UP ? -1 : gesture == GESTURE_DOWN;
    int count = max_int(column->item_count, 1);
    chooser->cursor = (min_int(chooser->cursor, count - 1) + step + count) % count;
    if (step) {
        column->context->ui.feel = FEEL_MOVE;
    } else if (gesture == GESTURE_ACCEPT) {
        chooser_choose(column->context, chooser, column->client, column->items[chooser->cursor]);
    }
}

static void paint_plate(Canvas *canvas, const Widget *figure, Box box, float opacity)
{
    bool has_cursor = *figure->value != '\0';
    shape_panel(canvas, box, 12, colour_fade(has_cursor ? RGB(0x38327A) : PLATE, opacity));
    if (has_cursor) {
        shape_outline(canvas, box, 12, 4, colour_fade(figure->style.colour, opacity));
    }
}

// Returns its inside.
static Box show_plate(const Column *column, int item, Box box)
{
    Ui *ui = &column->context->ui;
    if (own_gesture(column) == GESTURE_CLICK && box_holds(box, ui->stroke.at)) {
        column->chooser->cursor = item;
        chooser_choose(column->context, column->chooser, column->client, column->items[item]);
    }
    ui_figure(ui, box, paint_plate, column->chooser->cursor == item ? "cursor" : "",
              column->colour);
    return narrowed(box_inset(box, 5), 7);
}

// Returns the place for a picture.
static Box show_title(Ui *ui, Box head, Colour colour, const char *title)
{
    Box picture = cut_left(&head, 38);
    cut_left(&head, GAP);
    ui_paragraph(ui, head, STYLE(FONT_TITLE, 24, colour), title);
    return picture;
}

static void show_sentence(Ui *ui, Box box, const char *sentence)
{
    ui_paragraph(ui, cut_top(&box, SDL_min(box.h, 76)), STYLE(FONT_TEXT, 19, CREAM), sentence);
}

// Likewise.
static Box show_words(Ui *ui, Box box, Colour colour, const char *title, const char *sentence)
{
    Box picture = show_title(ui, cut_top(&box, TITLE_HEIGHT), colour, title);
    show_sentence(ui, box, sentence);
    return picture;
}

static void show_way(const Column *column, Box box, int way)
{
    Ui *ui = &column->context->ui;
    NightStage stage = run_way(column->run, column->run->stage, way);
    Box foot = cut_bottom(&box, 32);
    if (stage.number < RUN_STAGES - 1) {
        run_view_reward(ui, foot, stage_reward(&stage));
    }
    Box head = {box.x, box.y, box.w, TITLE_HEIGHT};
    way_card_voters(column->context, &head, column->run, way);
    if (stage.goal == GOAL_BOSS) {
        int boss = run_view_boss(&stage);
        figure_ghost(ui, cut_top(&box, box.h / 2), boss);
        ui_image(ui,
                 show_words(ui, box, AMBER, foe_title(boss).text, ghost_kind_at(boss)->sentence),
                 goal_at(stage.goal)->art);
        return;
    }
    const StageGoal *goal = goal_at(stage.goal);
    const Omen *omen = omen_at(stage.omen);
    ui_image(ui, show_title(ui, head, AMBER, goal->title), goal->art);
    Box upper = cut_top(&box, box.h / 2);
    cut_top(&upper, TITLE_HEIGHT);
    show_sentence(ui, upper, goal->sentence);
    ui_image(ui, show_words(ui, box, stage.omen ? EMBER : MOONLIGHT, omen->title, omen->sentence),
             omen->art);
}

static void show_card(const Column *column, Box box, Choice choice)
{
    Ui *ui = &column->context->ui;
    if (choice.kind == CHOICE_WEAPON) {
        Box picture = show_words(ui, box, MOONLIGHT, charm_family_title(choice.value),
                                 weapon_sentence(choice.value));
        ui_image(ui, picture, short_text("weapon/%s", weapon_name(choice.value)).text);
    } else if (choice.kind == CHOICE_CHARM) {
        int charm = run_offer(column->run, column->runner).charms[choice.value];
        const Charm *row = charm_at(charm);
        run_view_charm(
            ui, show_words(ui, box, colour_of(charm_colour(charm)), row->title, row->sentence),
            charm);
    } else {
        show_way(column, box, choice.value);
    }
}

static void show_embers(Ui *ui, Box *box, int count, Colour colour)
{
    ui_label(ui, cut_right(box, 48), STYLE(FONT_BOLD, 20, colour), "%d", count);
    ui_icon(ui, cut_right(box, 28), 26, "item/ember");
}

static void show_purchase(const Column *column, Box box, Choice choice)
{
    Ui *ui = &column->context->ui;
    bool is_allowed = run_allows(column->run, column->runner, choice);
    show_embers(ui, &box, run_price(column->run, column->runner, choice.kind),
                is_allowed ? AMBER : MIST);
    ui_label(ui, box, STYLE(FONT_BOLD, 20, is_allowed ? CREAM : MIST), "%s",
             chooser_purchase_name(choice.kind));
}

static void show_column(Column *column, Box area)
{
    Ui *ui = &column->context->ui;
    const Runner *own = &column->run->runners[column->runner];
    chooser_follow(column->chooser, own, column->context->now);
    list_items(column);
    take_stroke(column);
    ui_label(ui, cut_top(&area, 30), centred(STYLE(FONT_BOLD, 20, AMBER)), "%s",
             chooser_prompt(column->run, column->runner).text);
    if (column->run->stage > 0) {
        Box kit = cut_bottom(&area, 36);
        show_embers(ui, &kit, own->embers, CREAM);
        run_view_charms(ui, box_inset(kit, 2), own->charms);
    }
    Box purchases =
        cut_bottom(&area, (float)(column->item_count - column->card_count) * PURCHASE_HEIGHT);
    float height = area.h / (float)column->card_count;
    for (int item = 0; item < column->item_count; item++) {
        bool is_card = item < column->card_count;
        Box box = is_card ? cut_top(&area, height) : cut_top(&purchases, PURCHASE_HEIGHT);
        cut_bottom(&box, 4);
        box = show_plate(column, item, box);
        (is_card ? show_card : show_purchase)(column, box, column->items[item]);
    }
}

void choosing_together_show(Context *context, Box area, Chooser choosers[SEATS_MAX])
{
    const Couch *couch = &context->couch;
    area = narrowed(area, couch->count == 2 ? 130 : 0);
    for (int place = 0; place < couch->count; place++) {
        Box box = column_of(area, place, couch->count, COLUMN_GAP);
        couch_view_name(context, cut_top(&box, 36), place);
        Client *client = local_player_client(context, place);
        if (!client || client_runner(client) == NO_RUNNER) {
            ui_paragraph(&context->ui, box, centred(NOTE_STYLE), client ? "Watching" : "Joining");
            continue;
        }
        Column column = {context,
                         place,
                         client,
                         &client_run(client)->run,
                         client_runner(client),
                         &choosers[couch->players[place].seat],
                         .colour = colour_of(couch_view_paint(context, place))};
        show_column(&column, box);
    }
}
