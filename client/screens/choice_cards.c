#include "client/screens/choice_cards.h"

#include "client/engine/shapes.h"
#include "client/engine/tween.h"
#include "client/layers/paint/charm_icon.h"
#include "client/layers/paint/looks.h"
#include "client/screens/figures.h"
#include "common/defs/district.h"
#include "common/defs/omen.h"

enum { GLOW_RINGS = 7, PICTURE_HEIGHT = 150 };

static void paint_glow(Canvas *canvas, const Widget *figure, Box box, float opacity)
{
    float radius = SDL_min(box.w, box.h) / 2;
    for (int ring = 0; ring < GLOW_RINGS; ring++) {
        shape_disc(canvas, box_centre(box), radius * (1 - 0.06F * (float)ring),
                   colour_fade(figure->style.colour, 0.04F * opacity));
    }
}

// Letters a card, and returns the place for its picture.
static Box show_card(Ui *ui, Box box, Colour colour, const char *kind, const char *title,
                     const char *sentence)
{
    box = box_inset(box, 14);
    Box picture = cut_top(&box, PICTURE_HEIGHT);
    ui_figure(ui, picture, paint_glow, "", colour);
    ui_label(ui, cut_top(&box, 26), centred(STYLE(FONT_BOLD, 17, colour)), "%s", kind);
    ui_label(ui, cut_top(&box, 40), centred(STYLE(FONT_TITLE, 30, CREAM)), "%s", title);
    ui_paragraph(ui, box, centred(STYLE(FONT_TEXT, 21, CREAM)), sentence);
    return box_around(box_centre(picture), 112, 112);
}

const char *weapon_sentence(int weapon)
{
    static const char *const SENTENCES[WEAPON_COUNT] = {
        [WEAPON_SWORD] = "A quick, wide cut, for those who like to be in the thick of it.",
        [WEAPON_SHIELD] = "Hold it up to turn a lunge aside, and let go to bash.",
        [WEAPON_BOW] = "Draw and loose, at ghosts and at far lanterns alike.",
    };
    return SENTENCES[weapon];
}

bool weapon_card(Ui *ui, Box box, int weapon)
{
    const char *title = charm_family_title(weapon);
    bool is_pressed = ui_row(ui, box, title, false);
    ui_image(ui, show_card(ui, box, MOONLIGHT, "Weapon", title, weapon_sentence(weapon)),
             short_text("weapon/%s", weapon_name(weapon)).text);
    return is_pressed;
}

bool charm_card(Ui *ui, Box box, int charm)
{
    const Charm *row = charm_at(charm);
    bool is_pressed = ui_row(ui, box, row->title, false);
    run_view_charm(ui,
                   show_card(ui, box, colour_of(charm_colour(charm)),
                             charm_family_title(row->family), row->title, row->sentence),
                   charm);
    return is_pressed;
}

static void show_line(Ui *ui, Box box, const char *image, Colour colour, const char *title,
                      const char *sentence)
{
    Box picture = cut_left(&box, 96);
    ui_figure(ui, picture, paint_glow, "", colour);
    ui_icon(ui, picture, 66, image);
    cut_left(&box, 12);
    box = box_around(box_centre(box), box.w, SDL_min(box.h, 94));
    ui_label(ui, cut_top(&box, 38), STYLE(FONT_TITLE, 28, colour), "%s", title);
    ui_paragraph(ui, box, STYLE(FONT_TEXT, 20, CREAM), sentence);
}

void way_card_voters(Context *context, Box *box, const Run *run, int way)
{
    const Roster *roster = client_roster(context->session.client);
    for (int i = 0; i < RUN_PLAYERS_MAX; i++) {
        const Runner *runner = &run->runners[i];
        if (runner->player != NO_PLAYER && runner->vote == way && !runner->is_bot) {
            figure_head(&context->ui, cut_right(box, 26),
                        player_paint(roster_paint(roster, runner->player), TEAM_NONE));
        }
    }
}

static void show_boss(Ui *ui, Box box, const NightStage *stage)
{
    int boss = run_view_boss(stage);
    Box picture = cut_left(&box, 240);
    ui_figure(ui, picture, paint_glow, "", EMBER);
    figure_ghost(ui, box_around(box_centre(picture), 180, 180), boss);
    box = box_around(box_centre(box), box.w - 20, SDL_min(box.h, 160));
    ui_label(ui, cut_top(&box, 26), STYLE(FONT_BOLD, 17, EMBER), "Master of the %s",
             district_at(stage->district)->title);
    ui_label(ui, cut_top(&box, 52), STYLE(FONT_TITLE, 38, AMBER), "%s", foe_title(boss).text);
    ui_paragraph(ui, box, STYLE(FONT_TEXT, 22, CREAM), ghost_kind_at(boss)->sentence);
}

static void show_goal_and_omen(Ui *ui, Box box, const NightStage *stage)
{
    const StageGoal *goal = goal_at(stage->goal);
    const Omen *omen = omen_at(stage->omen);
    float height = box.h / 2 - GAP;
    show_line(ui, cut_top(&box, height), goal->art, AMBER, goal->title, goal->sentence);
    cut_top(&box, GAP);
    show_line(ui, cut_top(&box, height), omen->art, stage->omen ? EMBER : MOONLIGHT, omen->title,
              omen->sentence);
}

bool way_card(Context *context, Box box, const Run *run, int way, bool is_chosen)
{
    Ui *ui = &context->ui;
    NightStage stage = run_way(run, run->stage, way);
    bool is_boss = stage.goal == GOAL_BOSS;
    bool is_pressed = ui_row(
        ui, box, is_boss ? goal_at(stage.goal)->title : omen_at(stage.omen)->title, is_chosen);
    box = box_inset(box, 16);
    Box foot = cut_bottom(&box, 50);
    (is_boss ? show_boss : show_goal_and_omen)(ui, box, &stage);
    ui_well(ui, foot);
    foot = narrowed(foot, 10);
    way_card_voters(context, &foot, run, way);
    if (stage.number == RUN_STAGES - 1) {
        ui_label(ui, foot, centred(coloured(STRONG_STYLE, AMBER)), "Beyond it lies the dawn");
    } else {
        run_view_reward(ui, foot, stage_reward(&stage));
    }
    return is_pressed;
}
