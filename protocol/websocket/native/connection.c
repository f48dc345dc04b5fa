#include "protocol/websocket/native/connection.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <wslay/wslay.h>

#include "common/base/text.h"
#include "common/platform/entropy.h"
#include "common/platform/tcp.h"
#include "protocol/transport/big_endian.h"
#include "protocol/websocket/framing.h"

enum { SERVER_READ_MAX = 8 * 1024, CLIENT_READ_MAX = 32 * 1024, QUEUE_KEPT_MAX = 4096 };
enum { PING_SIZE = 4, CLOSE_CODE_SIZE = 2 };
// Asking the system what it holds costs a call, so while it keeps up it is asked only so often.
enum { STATES_A_CHECK = 8 };

// As for datagrams. A reliable message cannot be dropped, so going over ends the connection.
static const Rate FRAMES_TO_SERVER = {.burst = 1000, .interval = MILLISECOND};
static const Rate FRAMES_TO_CLIENT = {.burst = 10000, .interval = MILLISECOND / 10};

struct WebSocket {
    WebSocketSetup setup;
    WebSocketStatus status;
    wslay_event_context_ptr frames;
    const uint8_t *input; // What wslay has yet to read, during `websocket_take`.
    size_t input_size;
    uint8_t *queue;
    size_t queued, queue_room;
    bool is_backed_up; // The last flush left some of the queue.
    int unchecked_states;
    bool is_in_binary;  // The message that is arriving is one.
    bool is_in_control; // The frame that is arriving is a ping, pong or close.
    bool has_had_control;
    size_t whole_size; // Of the frame that is arriving, if it is a whole message; otherwise 0.
    uint8_t *pieces;   // Of a message that comes in more than one. NULL until one does.
    size_t pieces_size;
};

static void end(WebSocket *connection, CloseReason reason)
{
    if (!connection->status.has_ended) {
        connection->status.has_ended = true;
        connection->status.reason = reason;
    }
    wslay_event_shutdown_read(connection->frames);
}

static uint32_t milliseconds_now(const WebSocket *connection)
{
    return (uint32_t)(connection->setup.table->now / MILLISECOND);
}

// --- Sending

static void enqueue(WebSocket *connection, const void *bytes, size_t size)
{
    if (connection->queued + size > connection->queue_room) {
        connection->queue_room = 2 * (connection->queued + size);
        connection->queue = memory_resize(connection->queue, connection->queue_room, 1);
    }
    memcpy(connection->queue + connection->queued, bytes, size);
    connection->queued += size;
}

static ssize_t on_output(wslay_event_context_ptr frames, const uint8_t *bytes, size_t size,
                         int flags, void *connection)
{
    (void)frames;
    (void)flags;
    enqueue(connection, bytes, size);
    return (ssize_t)size;
}

static int make_mask(wslay_event_context_ptr frames, uint8_t *mask, size_t size, void *connection)
{
    (void)frames;
    (void)connection;
    entropy_fill(mask, size);
    return 0;
}

static void send_frame(WebSocket *connection, uint8_t opcode, const uint8_t *bytes, size_t size)
{
    wslay_event_queue_msg(connection->frames, &(struct wslay_event_msg){opcode, bytes, size});
    wslay_event_send(connection->frames);
}

// A server's frame is only a length before the bytes, and wslay's queue would allocate three times.
static void enqueue_unmasked_header(WebSocket *connection, size_t size)
{
    enum { FINAL = 0x80, LONG_LENGTH = 126 };
    bool is_long = size >= LONG_LENGTH;
    uint8_t header[4] = {FINAL | WSLAY_BINARY_FRAME, is_long ? LONG_LENGTH : (uint8_t)size};
    big_endian_put(header + 2, 2, size);
    enqueue(connection, header, is_long ? 4 : 2);
}

static bool is_keeping_up(WebSocket *connection)
{
    if (connection->is_backed_up) {
        return false;
    }
    if (connection->unchecked_states > 0) {
        connection->unchecked_states--;
    } else if (tcp_has_unsent(connection->setup.socket)) {
        return false;
    } else {
        connection->unchecked_states = STATES_A_CHECK - 1;
    }
    return true;
}

void websocket_send(WebSocket *connection, Channel channel, const uint8_t *bytes, size_t size)
{
    assert(size > 0 && size < WEBSOCKET_MESSAGE_MAX);
    if (channel == CHANNEL_STATE && !is_keeping_up(connection)) {
        return;
    }
    uint8_t message[WEBSOCKET_MESSAGE_MAX];
    message[0] = (uint8_t)channel;
    memcpy(message + 1, bytes, size);
    if (connection->setup.is_client) {
        send_frame(connection, WSLAY_BINARY_FRAME, message, 1 + size);
    } else {
        enqueue_unmasked_header(connection, 1 + size);
        enqueue(connection, message, 1 + size);
    }
    connection->setup.table->stats.datagrams_out++;
}

// A page cannot see pings, so the heartbeat tells it what they show.
void websocket_ping(WebSocket *connection)
{
    uint8_t heartbeat[WEBSOCKET_HEARTBEAT_SIZE] = {WEBSOCKET_HEARTBEAT};
    big_endian_put(heartbeat + 1, sizeof heartbeat - 1, (uint64_t)connection->status.round_trip_ms);
    send_frame(connection, WSLAY_BINARY_FRAME, heartbeat, sizeof heartbeat);
    uint8_t time[PING_SIZE];
    big_endian_put(time, sizeof time, milliseconds_now(connection));
    send_frame(connection, WSLAY_PING, time, sizeof time);
}

void websocket_close(WebSocket *connection, CloseReason reason)
{
    ShortText version = short_text("%d", PROTOCOL_VERSION);
    wslay_event_queue_close(connection->frames, (uint16_t)(WEBSOCKET_FIRST_REASON + reason),
                            (const uint8_t *)version.text, strlen(version.text));
    wslay_event_send(connection->frames);
}

// A broken socket is left for the reader to find, since the far end's last words may wait in it.
size_t websocket_flush(WebSocket *connection)
{
    if (connection->queued == 0) {
        return 0;
    }
    int sent = tcp_send(connection->setup.socket, connection->queue, connection->queued);
    size_t gone = sent < 0 ? connection->queued : (size_t)sent;
    connection->setup.table->stats.bytes_out += (uint64_t)max_int(sent, 0);
    connection->queued -= gone;
    connection->is_backed_up = connection->queued > 0;
    if (connection->is_backed_up) {
        memmove(connection->queue, connection->queue + gone, connection->queued);
    } else if (connection->queue_room > QUEUE_KEPT_MAX) {
        free(connection->queue);
        connection->queue = NULL;
        connection->queue_room = 0;
    }
    return connection->queued;
}

// --- Receiving

static ssize_t on_input(wslay_event_context_ptr frames, uint8_t *bytes, size_t room, int flags,
                        void *context)
{
    (void)flags;
    WebSocket *connection = context;
    size_t size = connection->input_size < room ? connection->input_size : room;
    if (size == 0) {
        wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    memcpy(bytes, connection->input, size);
    connection->input += size;
    connection->input_size -= size;
    return (ssize_t)size;
}

static void on_frame(wslay_event_context_ptr frames,
                     const struct wslay_event_on_frame_recv_start_arg *frame, void *context)
{
    (void)frames;
    WebSocket *connection = context;
    if (frame->opcode == WSLAY_BINARY_FRAME || frame->opcode == WSLAY_TEXT_FRAME) {
        connection->is_in_binary = frame->opcode == WSLAY_BINARY_FRAME;
    }
    connection->is_in_control = wslay_is_ctrl_frame(frame->opcode);
    connection->has_had_control |= connection->is_in_control;
    connection->whole_size =
        frame->opcode == WSLAY_BINARY_FRAME && frame->fin ? frame->payload_length : 0;
    const WebSocketSetup *setup = &connection->setup;
    if (!peer_table_hear(setup->table, setup->peer,
                         setup->is_client ? FRAMES_TO_CLIENT : FRAMES_TO_SERVER)) {
        websocket_close(connection, CLOSE_RATE_LIMIT);
        end(connection, CLOSE_RATE_LIMIT);
    }
}

static void take_binary(WebSocket *connection, const uint8_t *bytes, size_t size)
{
    PeerTable *table = connection->setup.table;
    if (size > 1 && bytes[0] < CHANNEL_COUNT &&
        table->slots[connection->setup.peer].state == SLOT_OPEN) {
        table->stats.datagrams_in++;
        inbox_put(&table->inbox, (TransportEvent){.type = TRANSPORT_MESSAGE,
                                                  .peer = connection->setup.peer,
                                                  .channel = bytes[0],
                                                  .bytes = bytes + 1,
                                                  .size = size - 1});
    } else if (connection->setup.is_client && size == WEBSOCKET_HEARTBEAT_SIZE &&
               bytes[0] == WEBSOCKET_HEARTBEAT) {
        connection->status.round_trip_ms = (int)big_endian_get(bytes + 1, (int)size - 1);
    }
}

// Nearly every message comes in one piece, which is taken from where it lies.
static void on_piece(wslay_event_context_ptr frames,
                     const struct wslay_event_on_frame_recv_chunk_arg *piece, void *context)
{
    (void)frames;
    WebSocket *connection = context;
    size_t size = piece->data_length;
    if (connection->status.has_ended || connection->is_in_control || !connection->is_in_binary ||
        size == 0) {
        return;
    }
    if (size == connection->whole_size) {
        take_binary(connection, piece->data, size);
    } else if (connection->pieces_size + size > WEBSOCKET_MESSAGE_MAX) {
        wslay_event_queue_close(connection->frames, WSLAY_CODE_MESSAGE_TOO_BIG, NULL, 0);
        end(connection, CLOSE_TIMEOUT);
    } else {
        if (!connection->pieces) {
            connection->pieces = memory_new(WEBSOCKET_MESSAGE_MAX, 1);
        }
        memcpy(connection->pieces + connection->pieces_size, piece->data, size);
        connection->pieces_size += size;
    }
}

static void take_pong(WebSocket *connection, const uint8_t *bytes)
{
    uint32_t sample = milliseconds_now(connection) - big_endian_get(bytes, PING_SIZE);
    int *smooth = &connection->status.round_trip_ms;
    if (sample < SILENCE_PATIENCE / MILLISECOND) {
        *smooth = *smooth ? (*smooth + (int)sample) / 2 : (int)sample;
    }
}

static void take_close(WebSocket *connection, const struct wslay_event_on_msg_recv_arg *message)
{
    if (message->msg_length > CLOSE_CODE_SIZE) {
        char text[8] = "";
        int size = min_int((int)message->msg_length - CLOSE_CODE_SIZE, sizeof text - 1);
        memcpy(text, message->msg + CLOSE_CODE_SIZE, (size_t)size);
        text_to_int(text, 1, UINT16_MAX, &connection->status.version);
    }
    end(connection, websocket_close_reason(message->status_code));
}

static void on_message(wslay_event_context_ptr frames,
                       const struct wslay_event_on_msg_recv_arg *message, void *context)
{
    (void)frames;
    WebSocket *connection = context;
    if (connection->status.has_ended) {
        return;
    }
    if (message->opcode == WSLAY_BINARY_FRAME) {
        take_binary(connection, connection->pieces, connection->pieces_size);
        connection->pieces_size = 0;
    } else if (message->opcode == WSLAY_PONG && message->msg_length == PING_SIZE) {
        take_pong(connection, message->msg);
    } else if (message->opcode == WSLAY_CONNECTION_CLOSE) {
        take_close(connection, message);
    }
}

void websocket_take(WebSocket *connection, const uint8_t *bytes, size_t size)
{
    connection->setup.table->stats.bytes_in += size;
    connection->input = bytes;
    connection->input_size = size;
    if (wslay_event_recv(connection->frames) != 0 || !wslay_event_want_read(connection->frames)) {
        end(connection, CLOSE_TIMEOUT);
    }
    connection->input = NULL;
    if (connection->has_had_control || connection->status.has_ended) {
        connection->has_had_control = false;
        wslay_event_send(connection->frames); // Its answers to pings, closes and bad frames.
    }
}

void websocket_receive(WebSocket *connection)
{
    uint8_t bytes[CLIENT_READ_MAX];
    int size = tcp_receive(connection->setup.socket, bytes,
                           connection->setup.is_client ? CLIENT_READ_MAX : SERVER_READ_MAX);
    if (size < 0) {
        end(connection, CLOSE_TIMEOUT);
    } else if (size > 0) {
        websocket_take(connection, bytes, (size_t)size);
    }
}

// --- Opening and closing

WebSocket *websocket_new(WebSocketSetup setup, const char *greeting)
{
    static const struct wslay_event_callbacks CALLBACKS = {
        .recv_callback = on_input,
        .send_callback = on_output,
        .genmask_callback = make_mask,
        .on_frame_recv_start_callback = on_frame,
        .on_frame_recv_chunk_callback = on_piece,
        .on_msg_recv_callback = on_message,
    };
    WebSocket *connection = NEW(WebSocket);
    connection->setup = setup;
    if ((setup.is_client ? wslay_event_context_client_init : wslay_event_context_server_init)(
            &connection->frames, &CALLBACKS, connection) != 0) {
        abort(); // Out of memory.
    }
    wslay_event_config_set_max_recv_msg_length(connection->frames, WEBSOCKET_MESSAGE_MAX);
    wslay_event_config_set_no_buffering(connection->frames, true);
    enqueue(connection, greeting, strlen(greeting));
    return connection;
}

void websocket_free(WebSocket *connection)
{
    websocket_flush(connection);
    tcp_close(connection->setup.socket);
    wslay_event_context_free(connection->frames);
    free(connection->queue);
    free(connection->pieces);
    free(connection);
}

bool websocket_has_output(const WebSocket *connection)
{
    return connection->queued > 0;
}

int websocket_socket(const WebSocket *connection)
{
    return connection->setup.socket;
}

const WebSocketStatus *websocket_status(const WebSocket *connection)
{
    return &connection->status;
}
