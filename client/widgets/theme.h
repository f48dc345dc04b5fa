// The colours and the lettering of the menus.
#pragma once

#include "client/engine/label.h"

#define DEEP_NIGHT RGB(0x090818)
#define INK RGB(0x12102B)
#define NIGHT RGB(0x191640)
#define PLATE RGB(0x262256)
#define DUSK RGB(0x2C2860)
#define VIOLET RGB(0x524A9A)
#define MIST RGB(0xB0ADD8)
#define CREAM RGB(0xF6ECD6)
#define AMBER RGB(0xFFC866)
#define EMBER RGB(0xFF9478)
#define MOONLIGHT RGB(0x9CD2FF)

#define STYLE(font_id, points, ink) \
    ((LabelStyle){.font = (font_id), .size = (points), .colour = (ink)})
#define BANNER_STYLE STYLE(FONT_TITLE, 64, AMBER)
#define HEADING_STYLE STYLE(FONT_TITLE, 40, AMBER)
#define SECTION_STYLE STYLE(FONT_TITLE, 24, AMBER)
#define STRONG_STYLE STYLE(FONT_BOLD, 22, CREAM)
#define BODY_STYLE STYLE(FONT_TEXT, 22, CREAM)
#define NOTE_STYLE STYLE(FONT_TEXT, 19, MIST)

static inline LabelStyle centred(LabelStyle style)
{
    style.align = ALIGN_CENTRE;
    return style;
}

static inline LabelStyle right_aligned(LabelStyle style)
{
    style.align = ALIGN_RIGHT;
    return style;
}

static inline LabelStyle coloured(LabelStyle style, Colour colour)
{
    style.colour = colour;
    return style;
}

static inline LabelStyle shadowed(LabelStyle style)
{
    style.has_shadow = true;
    return style;
}
