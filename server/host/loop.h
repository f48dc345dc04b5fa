// The tick thread: 60 ticks a second while anyone is there, and no wake-ups at all otherwise.
#pragma once

// Takes a Host, and returns once it has been asked to stop.
void loop_run(void *context);
