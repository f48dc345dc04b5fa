// link-delay MICROSECONDS NAME...: for each name, makes the tap devices NAME-a and NAME-b, and
// carries frames between them that much later. It stands in for netem, which not every kernel has.
#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "common/base/text.h"
#include "common/platform/clock.h"

enum { TAPS_MAX = 64, FRAMES_MAX = 8192, FRAME_SIZE = 1536 };

typedef struct {
    Micros due;
    int to;
    size_t size;
    uint8_t bytes[FRAME_SIZE];
} Frame;

// The delay is the same for all, so frames leave in the order in which they came.
typedef struct {
    Frame frames[FRAMES_MAX];
    size_t taken, sent;
} Queue;

static int open_tap(const char *name, char end)
{
    struct ifreq request = {.ifr_flags = IFF_TAP | IFF_NO_PI};
    snprintf(request.ifr_name, sizeof request.ifr_name, "%s-%c", name, end);
    int tap = open("/dev/net/tun", O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (tap < 0 || ioctl(tap, TUNSETIFF, &request) != 0) {
        perror(request.ifr_name);
        exit(EXIT_FAILURE);
    }
    return tap;
}

static void take_frames(Queue *queue, int from, int to, Micros due)
{
    while (queue->taken - queue->sent < FRAMES_MAX) {
        Frame *frame = &queue->frames[queue->taken % FRAMES_MAX];
        ssize_t size = read(from, frame->bytes, sizeof frame->bytes);
        if (size <= 0) {
            return;
        }
        frame->due = due;
        frame->to = to;
        frame->size = (size_t)size;
        queue->taken++;
    }
}

// Returns how many milliseconds until the next is due, or -1.
static int send_due_frames(Queue *queue)
{
    for (; queue->sent < queue->taken; queue->sent++) {
        const Frame *frame = &queue->frames[queue->sent % FRAMES_MAX];
        Micros left = frame->due - clock_now();
        if (left > 0) {
            return (int)(left / MILLISECOND) + 1;
        }
        // A device that is down refuses it, which is a loss like any other.
        (void)!write(frame->to, frame->bytes, frame->size);
    }
    return -1;
}

int main(int argc, char **argv)
{
    int delay;
    int count = 2 * (argc - 2);
    if (count <= 0 || count > TAPS_MAX || !text_to_int(argv[1], 0, (int)SECOND, &delay)) {
        fputs("usage: link-delay MICROSECONDS NAME...\n", stderr);
        return 2;
    }
    struct pollfd taps[TAPS_MAX];
    for (int i = 0; i < count; i++) {
        taps[i] = (struct pollfd){.fd = open_tap(argv[2 + i / 2], "ab"[i % 2]), .events = POLLIN};
    }
    Queue *queue = NEW(Queue);
    while (poll(taps, (nfds_t)count, send_due_frames(queue)) >= 0) {
        for (int i = 0; i < count; i += 2) {
            for (int end = 0; end < 2; end++) {
                if (taps[i + end].revents) {
                    take_frames(queue, taps[i + end].fd, taps[i + !end].fd, clock_now() + delay);
                }
            }
        }
    }
    free(queue);
    return EXIT_FAILURE;
}
