// Every picture that a scene may draw, so that a missing one is named at loading, not in play.
#pragma once

void scene_list_art(void (*visit)(void *context, const char *name), void *context);
