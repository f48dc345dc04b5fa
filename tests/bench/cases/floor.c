// What the kernel and the cipher alone cost: a server with no game and no ENet, which 30 times a
// second opens what has come and seals an answer to each.
#include <sodium.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "common/base/bits.h"
#include "common/base/limits.h"
#include "common/platform/clock.h"
#include "common/platform/udp.h"
#include "protocol/seal/cipher.h"
#include "protocol/transport/address.h"
#include "tests/bench/cases/cases.h"

// With the seal, about the datagrams of a room of 16.
enum { COMMANDS_SIZE = 21, SNAPSHOT_SIZE = 48, WAKES_A_SECOND = 30 };

// The server and the players are two processes, each with its own copy.
typedef struct {
    Cipher ciphers[ROOM_PLAYERS_MAX];
    int players;
    Address server;
    Micros start;
    int wakes;
} Floor;

static void sleep_until_tick(const Floor *floor, int tick)
{
    clock_sleep_until(floor->start + ticks_to_micros(tick));
}

// The player's number leads, as it does in ENet's header.
static void send_sealed(int socket, Address to, int player, Cipher *cipher, size_t size)
{
    static const uint8_t PLAIN[SNAPSHOT_SIZE];
    uint8_t bytes[1 + SEALED_MAX];
    bytes[0] = (uint8_t)player;
    udp_send(socket, to, bytes, 1 + cipher_seal(cipher, CHANNEL_STATE, PLAIN, size, bytes + 1));
}

static int open_socket(void)
{
    Error error;
    int socket = udp_open(address_loopback(0), &error);
    bench_require(socket >= 0, &error);
    return socket;
}

_Noreturn static void play(Floor *floor)
{
    int sockets[ROOM_PLAYERS_MAX];
    int players = floor->players;
    for (int i = 0; i < players; i++) {
        sockets[i] = open_socket();
    }
    for (int wake = 0; wake < floor->wakes; wake++) {
        sleep_until_tick(floor, 2 * wake);
        for (int i = 0; i < players; i++) {
            for (Datagram unread; udp_receive(sockets[i], &unread);) {
            }
            send_sealed(sockets[i], floor->server, i, &floor->ciphers[i], COMMANDS_SIZE);
        }
    }
    sleep_until_tick(floor, 2 * floor->wakes);
    _exit(0);
}

// Returns how many players it answered.
static int serve_once(Floor *floor, int socket)
{
    Address senders[ROOM_PLAYERS_MAX];
    uint64_t heard = 0;
    for (Datagram got; udp_receive(socket, &got);) {
        int player = got.bytes[0] % ROOM_PLAYERS_MAX;
        uint8_t plain[MESSAGE_MAX];
        size_t size;
        if (got.size > 1 && cipher_open(&floor->ciphers[player], CHANNEL_STATE, got.bytes + 1,
                                        got.size - 1, plain, &size) == OPENED) {
            senders[player] = got.route.remote;
            bits_add(&heard, player);
        }
    }
    FOR_EACH_BIT (player, &heard, 1) {
        send_sealed(socket, senders[player], player, &floor->ciphers[player], SNAPSHOT_SIZE);
    }
    return __builtin_popcountll(heard);
}

static void measure_floor(Bench *bench, int players)
{
    int socket = open_socket();
    Floor floor = {.players = players,
                   .server = address_loopback(udp_port(socket)),
                   .start = clock_now(),
                   .wakes = bench->seconds * WAKES_A_SECOND};
    pid_t child = fork();
    bench_require(child >= 0, &(Error){"cannot start the players"});
    if (child == 0) {
        play(&floor);
    }
    int answers = 0;
    clock_t before = clock();
    for (int wake = 0; wake < floor.wakes; wake++) {
        sleep_until_tick(&floor, 2 * wake + 1);
        answers += serve_once(&floor, socket);
    }
    double spent = (double)(clock() - before) * SECOND / CLOCKS_PER_SEC;
    waitpid(child, NULL, 0);
    close(socket);

    bench_section(bench, "floor of %d", players);
    bench_report(bench, "cpu_us_per_player_second", spent / players / bench->seconds);
    bench_report(bench, "answers_per_player_second", (double)answers / players / bench->seconds);
}

void case_floor(Bench *bench)
{
    bench_require(sodium_init() >= 0, &(Error){"cannot start libsodium"});
    measure_floor(bench, USUAL_ROOM);
    measure_floor(bench, ROOM_PLAYERS_MAX);
}
