#include "client/layers/interface/foes.h"

#include <stdio.h>

#include "client/layers/interface/plaque.h"
#include "common/defs/mode.h"

#define CARD_SECONDS 6.0F
#define FILL_RATE 0.6F // Of the bar, a second.
#define DRAIN_RATE 0.03F
#define CARD_HEIGHT 66.0F
#define BAR_WIDTH 560.0F
#define BAR_HEIGHT 56.0F

// The bit of `kinds_met` that follows the kinds' own.
enum { ELDERS_MET = GHOST_KIND_COUNT };

// -1 for none. Outside the Long Night, the Keeper introduces the ordinary kinds; within it, a boss
// has been introduced already.
static int kind_shown_by(const Scene *scene, const Actor *actor)
{
    const EntityState *entity = &actor->entity;
    if (entity->type == ENTITY_LANTERN && entity->flags & FLAG_HUNTED) {
        return GHOST_MIMIC;
    }
    bool is_up =
        entity->type == ENTITY_GHOST && actor->opacity >= 1 && ghost_state_is_solid(entity->state);
    if (!is_up) {
        return -1;
    }
    const GhostKind *kind = ghost_kind_at(entity->variant);
    bool is_news = scene->view.mode == MODE_NIGHT ? !kind->is_boss : !kind->den_weight;
    return is_news ? entity->variant : -1;
}

// A stranger's card cannot wait for an ordinary ghost's.
static bool may_show_card(const Foes *foes, int kind)
{
    return foes->card_seconds <= 0 ||
           ghost_kind_at(kind)->den_weight < ghost_kind_at(foes->card_kind)->den_weight;
}

static void introduce(Scene *scene, int kind, bool is_elder)
{
    Foes *foes = &scene->round.foes;
    int news = is_elder ? ELDERS_MET : kind;
    if (!bits_has(&scene->kinds_met, news) && may_show_card(foes, kind)) {
        bits_add(&scene->kinds_met, news);
        foes->is_card_of_elder = is_elder;
        foes->card_kind = kind;
        foes->card_seconds = CARD_SECONDS;
    }
}

void foes_hand_over_card(Scene *scene, Scene *first)
{
    Foes *foes = &scene->round.foes;
    if (foes->card_seconds > 0) {
        introduce(first, foes->card_kind, foes->is_card_of_elder);
    }
    foes->card_seconds = 0;
    scene->kinds_met = first->kinds_met;
}

static void note_blows(Foes *foes, const View *view)
{
    for (int i = 0; i < view->event_count; i++) {
        const Event *event = &view->events[i];
        if (event->type == EVENT_HIT && event->target == view->viewer) {
            foes->last_blow = event->value <= GHOST_KIND_COUNT ? event->value : 0;
        }
    }
}

void foes_update(Scene *scene, const SceneInput *input)
{
    (void)input;
    Foes *foes = &scene->round.foes;
    const Cast *cast = &scene->round.cast;
    note_blows(foes, &scene->view);
    foes->card_seconds = approach(foes->card_seconds, 0, scene->seconds);
    float health = (float)scene->view.status.boss_health / 100;
    float rate = foes->trail < health ? FILL_RATE : DRAIN_RATE;
    foes->trail =
        scene->view.status.boss_phase ? approach(foes->trail, health, scene->seconds * rate) : 0;
    for (int i = 0; i < cast->shown_count; i++) {
        int kind = kind_shown_by(scene, cast->shown[i]);
        if (kind >= 0) {
            introduce(scene, kind, ghost_looks_elder(&cast->shown[i]->entity));
        }
    }
}

static const char *words_on(const EntityState *boss)
{
    switch (boss->state) {
    case BOSS_EXPOSED:
        return boss->variant == GHOST_GLUTTON ? "Strike, while two lights reach it!"
                                              : "Strike now!";
    case BOSS_RAGING:
        return "Keep clear until the rage is over";
    case BOSS_FALLING:
        return "Beaten!";
    default:
        return ghost_kind_at(boss->variant)->hint;
    }
}

// The key for what the hint asks, if it asks for one and this player has one.
static const char *key_for(const Scene *scene, const EntityState *boss)
{
    if (words_on(boss) != ghost_kind_at(boss->variant)->hint || !scene->view.has_avatar) {
        return "";
    }
    return boss->variant == GHOST_THORNKING    ? scene->bindings[BINDING_USE]
           : boss->variant == GHOST_RIMEWRAITH ? scene->bindings[BINDING_SHUTTER]
                                               : "";
}

static void draw_bar(const Scene *scene, const EntityState *boss)
{
    Canvas *canvas = scene->canvas;
    Box box = layout_message(scene, CANVAS_HEIGHT - STRIP_TOP - BAR_HEIGHT, BAR_WIDTH, BAR_HEIGHT);
    float opacity = layout_claim(scene, box);
    bool is_exposed = boss->state == BOSS_EXPOSED;
    plaque_draw(canvas, box, opacity);

    ShortText title = foe_title(boss->variant);
    LabelStyle name = faded(STYLE(FONT_TITLE, 19, AMBER), opacity);
    float left = 14 + label_width(canvas, name, title.text) + 12;
    label_draw(canvas, (Point){box.x + 14, box.y + 17}, name, title.text);
    Box bar = {box.x + left, box.y + 11, box.w - left - 14, 12};
    float trail = scene->round.foes.trail;
    bar_draw(canvas, bar, 1, colour_fade(DUSK, opacity));
    bar_draw(canvas, bar, trail, colour_fade(CREAM, opacity));
    bar_draw(canvas, bar, fminf((float)scene->view.status.boss_health / 100, trail),
             colour_fade(is_exposed ? AMBER : RGB(0xFF4D79), opacity));
    for (int phase = 1; phase < BOSS_PHASES; phase++) {
        canvas_fill(canvas, (Box){bar.x + bar.w * (float)phase / BOSS_PHASES - 1, bar.y, 2, bar.h},
                    colour_fade(INK, opacity));
    }

    LabelStyle advice = faded(STYLE(FONT_BOLD, 17, is_exposed ? AMBER : CREAM), opacity);
    advice.width = box.w - 28;
    const char *key = key_for(scene, boss);
    char words[128];
    snprintf(words, sizeof words, "%s%s%s", key, key[0] ? ": " : "", words_on(boss));
    float width = label_width(canvas, advice, words);
    label_draw(canvas, (Point){box.x + (box.w - width) / 2, box.y + 40}, advice, words);
}

static void draw_card(const Scene *scene)
{
    Canvas *canvas = scene->canvas;
    const Foes *foes = &scene->round.foes;
    const GhostKind *kind = ghost_kind_at(foes->card_kind);
    const char *sentence = foes->is_card_of_elder
                               ? "Bigger, and no charm stops it. Strike it until its pips are gone."
                               : kind->sentence;
    LabelStyle words = enlarged(scene, STYLE(FONT_TEXT, 18, CREAM));
    float width = label_width(canvas, words, sentence) + 92;
    Box box = layout_message(scene, BELOW_STRIP, width, CARD_HEIGHT);
    float opacity = layout_claim(scene, box) * fade_out(foes->card_seconds, 0.5F) *
                    fade_out(CARD_SECONDS - foes->card_seconds, 0.2F);
    ShortText body = short_text("ghost/%s_body", kind->name);
    plaque_draw(canvas, box, opacity);
    stamp_draw(canvas, (Stamp){.parts = {body.text, "ghost/face_angry"}, .growth = -15},
               (Point){box.x + 40, box.y + 44}, opacity);
    label_draw(canvas, (Point){box.x + 78, box.y + 20}, faded(SECTION_STYLE, opacity),
               foes->is_card_of_elder ? "An elder" : foe_title(foes->card_kind).text);
    label_draw(canvas, (Point){box.x + 78, box.y + 47}, faded(words, opacity), sentence);
}

void foes_draw(const Scene *scene)
{
    if (scene->view.status.outcome != OUTCOME_NONE) {
        return;
    }
    layout_anchor(scene, 0.5F, 1);
    FOR_EACH_ENTITY(entity, &scene->view)
    {
        if (entity_is_boss(entity) && scene->view.status.boss_phase > 0) {
            draw_bar(scene, entity);
            break;
        }
    }
    layout_anchor(scene, 0.5F, 0);
    if (scene->round.foes.card_seconds > 0) {
        draw_card(scene);
    }
}
