#include "client/screens/meeting_point.h"

#include "common/base/text.h"
#include "common/platform/features.h"

void meeting_point_learn(Context *context)
{
    ClientSession *session = &context->session;
    HostAndPort parts;
    bool is_first = !session->has_offered_meeting_point;
    session->has_offered_meeting_point = true;
    if (!is_first || *context->profile.meeting_point || !platform_has(FEATURE_SOCKETS) ||
        !address_split(session->plan.address, &parts, &(Error){0})) {
        return;
    }
    if (parts.invite.kind == INVITE_MEETING || client_server(session->client)->is_meeting_point) {
        text_copy_chars(context->profile.meeting_point, host_and_port_text(&parts).text,
                        ADDRESS_CHARS_MAX);
        context_sync_profile(context);
    }
}

bool meeting_point_field(Context *context, Box box)
{
    return ui_field(&context->ui, box, "Meeting point: host or host:port",
                    (Editable){context->profile.meeting_point, ADDRESS_CHARS_MAX, false});
}

PlaceText meeting_point_place(const Context *context, Error *problem)
{
    const char *typed = context->profile.meeting_point;
    HostAndPort parts;
    return !text_same_name(typed, "") && address_split(typed, &parts, problem)
               ? host_and_port_text(&parts)
               : (PlaceText){""};
}

void meeting_point_apply(Context *context)
{
    if (context->session.embedded) {
        embedded_use_internet(context->session.embedded, context->profile.hosts_on_internet,
                              meeting_point_place(context, &(Error){0}).text);
    }
}
