#include "common/platform/udp.h"

#include <errno.h>
#include <linux/filter.h>
#include <netinet/in.h>
#include <stdalign.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { UDP_HEADER_SIZE = 8 };

static struct sockaddr_in to_system(Address address)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons(address.port),
                                .sin_addr.s_addr = htonl(address.host)};
}

static void explain_bind_failure(Address address, Error *error)
{
    if (errno == EADDRINUSE) {
        error_set(error, "UDP port %u is already in use; is another server running?", address.port);
        return;
    }
    const char *cause =
        errno == EADDRNOTAVAIL ? "this machine does not have that address" : strerror(errno);
    error_set(error, "cannot listen on %s:%u: %s", address_host_text(address).text, address.port,
              cause);
}

int udp_open(Address address, Error *error)
{
    struct sockaddr_in local = to_system(address);
    int descriptor = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor < 0) {
        error_set(error, "cannot open a UDP socket: %s", strerror(errno));
    } else if (bind(descriptor, (struct sockaddr *)&local, sizeof local) != 0) {
        explain_bind_failure(address, error);
        close(descriptor);
        return -1;
    }
    return descriptor;
}

void udp_close(int socket)
{
    close(socket);
}

uint16_t udp_port(int socket)
{
    struct sockaddr_in local = {0};
    getsockname(socket, (struct sockaddr *)&local, &(socklen_t){sizeof local});
    return ntohs(local.sin_port);
}

void udp_allow_broadcast(int socket)
{
    setsockopt(socket, SOL_SOCKET, SO_BROADCAST, &(int){1}, sizeof(int));
}

void udp_set_buffers(int socket, int size)
{
    setsockopt(socket, SOL_SOCKET, SO_RCVBUF, &size, sizeof size);
    setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &size, sizeof size);
}

bool udp_prepare_to_serve(int socket, Error *error)
{
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_LEN, 0),
        BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, UDP_HEADER_SIZE, 0, 2),
        BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, UDP_HEADER_SIZE + DATAGRAM_MAX, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, UINT32_MAX),
        BPF_STMT(BPF_RET | BPF_K, 0),
    };
    struct sock_fprog program;
    memset(&program, 0, sizeof program);
    program.len = COUNT_OF(steps);
    program.filter = steps;
    return (setsockopt(socket, SOL_SOCKET, SO_ATTACH_FILTER, &program, sizeof program) == 0 &&
            setsockopt(socket, IPPROTO_IP, IP_PKTINFO, &(int){1}, sizeof(int)) == 0) ||
           error_set(error, "cannot set up the UDP socket: %s", strerror(errno));
}

bool udp_send(int socket, Address to, const uint8_t *bytes, size_t size)
{
    struct sockaddr_in remote = to_system(to);
    return sendto(socket, bytes, size, 0, (struct sockaddr *)&remote, sizeof remote) >= 0;
}

// What one datagram's msghdr points to.
typedef struct {
    struct sockaddr_in remote;
    struct iovec payload;
    alignas(struct cmsghdr) uint8_t control[CMSG_SPACE(sizeof(struct in_pktinfo))];
} MessageParts;

static struct msghdr header_of(MessageParts *parts)
{
    return (struct msghdr){.msg_name = &parts->remote,
                           .msg_namelen = sizeof parts->remote,
                           .msg_iov = &parts->payload,
                           .msg_iovlen = 1,
                           .msg_control = parts->control,
                           .msg_controllen = sizeof parts->control};
}

static void set_local_host(struct msghdr *header, uint32_t host)
{
    struct in_pktinfo info = {.ipi_spec_dst.s_addr = htonl(host)};
    struct cmsghdr *control = header->msg_control;
    control->cmsg_len = CMSG_LEN(sizeof info);
    control->cmsg_level = IPPROTO_IP;
    control->cmsg_type = IP_PKTINFO;
    memcpy(CMSG_DATA(control), &info, sizeof info);
    header->msg_controllen = host ? header->msg_controllen : 0;
}

static uint32_t local_host_of(struct msghdr *header)
{
    struct in_pktinfo info = {0};
    struct cmsghdr *control = CMSG_FIRSTHDR(header);
    if (control) {
        memcpy(&info, CMSG_DATA(control), sizeof info);
    }
    return ntohl(info.ipi_spec_dst.s_addr);
}

void udp_send_batch(int socket, Datagram *datagrams, int count)
{
    MessageParts parts[UDP_BATCH_MAX];
    struct mmsghdr messages[UDP_BATCH_MAX];
    for (int i = 0; i < count; i++) {
        parts[i] = (MessageParts){.remote = to_system(datagrams[i].route.remote),
                                  .payload = {datagrams[i].bytes, datagrams[i].size}};
        messages[i].msg_hdr = header_of(&parts[i]);
        set_local_host(&messages[i].msg_hdr, datagrams[i].route.local_host);
    }
    for (int done = 0; done < count;) {
        done += max_int(sendmmsg(socket, messages + done, count - done, 0), 1);
    }
}

int udp_receive_batch(int socket, Datagram *datagrams, int max)
{
    MessageParts parts[UDP_BATCH_MAX];
    struct mmsghdr messages[UDP_BATCH_MAX];
    for (int i = 0; i < max; i++) {
        parts[i].remote = (struct sockaddr_in){0};
        parts[i].payload = (struct iovec){datagrams[i].bytes, DATAGRAM_MAX};
        messages[i].msg_hdr = header_of(&parts[i]);
    }
    int count = max_int(recvmmsg(socket, messages, max, 0, NULL), 0);
    for (int i = 0; i < max && i < count; i++) {
        Address remote = {ntohl(parts[i].remote.sin_addr.s_addr), ntohs(parts[i].remote.sin_port)};
        datagrams[i].route = (UdpRoute){remote, local_host_of(&messages[i].msg_hdr)};
        datagrams[i].size = messages[i].msg_len;
    }
    return count;
}
