// The scenery that a level may name. Each has a picture in data/art/landmark.
#pragma once

enum { LANDMARK_PICTURES = 11, LANDMARKS_MAX = 64 };

const char *landmark_name(int picture);
// -1 for a name that this release has no picture for.
int landmark_find(const char *name);
