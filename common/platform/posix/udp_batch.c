// The part of udp.h that carries datagrams.
#include "common/platform/udp.h"

#include <errno.h>
#include <linux/filter.h>
#include <netinet/in.h>
#include <stdalign.h>
#include <string.h>
#include <sys/socket.h>

#include "common/platform/native/socket_address.h"

enum { UDP_HEADER_SIZE = 8 };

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
    // An IPv4 socket refuses this one, and has no need of it.
    setsockopt(socket, IPPROTO_IPV6, IPV6_RECVPKTINFO, &(int){1}, sizeof(int));
    return (setsockopt(socket, SOL_SOCKET, SO_ATTACH_FILTER, &program, sizeof program) == 0 &&
            setsockopt(socket, IPPROTO_IP, IP_PKTINFO, &(int){1}, sizeof(int)) == 0) ||
           error_set(error, "cannot set up the UDP socket: %s", strerror(errno));
}

bool udp_send(int socket, Address to, const uint8_t *bytes, size_t size)
{
    SocketAddress remote = socket_address_of(to);
    return sendto(socket, bytes, size, 0, &remote.any, socket_address_size(&remote)) >= 0;
}

// What one datagram's msghdr points to.
typedef struct {
    SocketAddress remote;
    struct iovec payload;
    alignas(struct cmsghdr) uint8_t
        control[CMSG_SPACE(sizeof(struct in_pktinfo)) + CMSG_SPACE(sizeof(struct in6_pktinfo))];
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

static void set_control(struct msghdr *header, int level, int type, const void *data, size_t size)
{
    struct cmsghdr *control = header->msg_control;
    control->cmsg_len = CMSG_LEN(size);
    control->cmsg_level = level;
    control->cmsg_type = type;
    memcpy(CMSG_DATA(control), data, size);
    header->msg_controllen = CMSG_SPACE(size);
}

static void set_local_ip(struct msghdr *header, const UdpRoute *route)
{
    if (memcmp(route->local_ip, &in6addr_any, IP_SIZE) == 0) {
        header->msg_controllen = 0;
    } else if (address_is_ipv4(route->remote)) {
        struct in_pktinfo info = {0};
        memcpy(&info.ipi_spec_dst, route->local_ip + IP_SIZE - 4, 4);
        set_control(header, IPPROTO_IP, IP_PKTINFO, &info, sizeof info);
    } else {
        struct in6_pktinfo info = {0};
        memcpy(&info.ipi6_addr, route->local_ip, IP_SIZE);
        set_control(header, IPPROTO_IPV6, IPV6_PKTINFO, &info, sizeof info);
    }
}

// IPv4 on a dual-stack socket brings both kinds, and only its own names a source for the answer to
// a broadcast.
static void get_local_ip(struct msghdr *header, UdpRoute *route)
{
    int level = address_is_ipv4(route->remote) ? IPPROTO_IP : IPPROTO_IPV6;
    struct cmsghdr *control = CMSG_FIRSTHDR(header);
    while (control && control->cmsg_level != level) {
        control = CMSG_NXTHDR(header, control);
    }
    if (control && level == IPPROTO_IP) {
        struct in_pktinfo info;
        memcpy(&info, CMSG_DATA(control), sizeof info);
        memcpy(route->local_ip, address_ipv4(ntohl(info.ipi_spec_dst.s_addr), 0).ip, IP_SIZE);
    } else if (control && CMSG_DATA(control)[0] != 0xFF) { // Not a multicast group.
        memcpy(route->local_ip, CMSG_DATA(control), IP_SIZE);
    }
}

void udp_send_batch(int socket, Datagram *datagrams, int count)
{
    MessageParts parts[UDP_BATCH_MAX];
    struct mmsghdr messages[UDP_BATCH_MAX];
    for (int i = 0; i < count; i++) {
        parts[i] = (MessageParts){.remote = socket_address_of(datagrams[i].route.remote),
                                  .payload = {datagrams[i].bytes, datagrams[i].size}};
        messages[i].msg_hdr = header_of(&parts[i]);
        messages[i].msg_hdr.msg_namelen = socket_address_size(&parts[i].remote);
        set_local_ip(&messages[i].msg_hdr, &datagrams[i].route);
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
        parts[i].remote = (SocketAddress){.ipv6 = {0}};
        parts[i].payload = (struct iovec){datagrams[i].bytes, DATAGRAM_MAX};
        messages[i].msg_hdr = header_of(&parts[i]);
    }
    int count = max_int(recvmmsg(socket, messages, max, 0, NULL), 0);
    for (int i = 0; i < max && i < count; i++) {
        datagrams[i].route = (UdpRoute){.remote = address_from_system(&parts[i].remote.any)};
        get_local_ip(&messages[i].msg_hdr, &datagrams[i].route);
        datagrams[i].size = messages[i].msg_len;
    }
    return count;
}
