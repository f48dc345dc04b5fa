// The part of udp.h that carries datagrams. Winsock takes them one at a time.
#include "common/platform/udp.h"

#include "common/platform/native/socket_address.h"

#include <mswsock.h>

bool udp_prepare_to_serve(int socket, Error *error)
{
    // An IPv4 socket refuses this one, and has no need of it.
    bool has_ipv6 = socket_set(socket, IPPROTO_IPV6, IPV6_PKTINFO, 1);
    return socket_set(socket, IPPROTO_IP, IP_PKTINFO, 1) || has_ipv6 ||
           error_set(error, "cannot set up the UDP socket: %s", socket_cause().text);
}

static bool is_dual_stack(int socket)
{
    SocketAddress local = {.ipv6 = {0}};
    getsockname(socket, &local.any, &(int){sizeof local});
    return local.any.sa_family == AF_INET6;
}

// An IPv6 socket takes IPv4 addresses only in their mapped form.
static SocketAddress destination_of(Address address, bool is_dual)
{
    return is_dual ? socket_address_as_ipv6(address) : socket_address_of(address);
}

static bool send_plainly(int socket, SocketAddress to, const uint8_t *bytes, size_t size)
{
    return sendto(socket, (const char *)bytes, (int)size, 0, &to.any, socket_address_size(&to)) >=
           0;
}

bool udp_send(int socket, Address to, const uint8_t *bytes, size_t size)
{
    return send_plainly(socket, destination_of(to, is_dual_stack(socket)), bytes, size);
}

// The control message that names our end of a datagram.
typedef struct {
    WSACMSGHDR header;
    union {
        IN_PKTINFO ipv4;
        IN6_PKTINFO ipv6;
    };
} LocalEnd;

static LocalEnd local_end_of(const UdpRoute *route)
{
    LocalEnd end = {{sizeof end.header + sizeof end.ipv6, IPPROTO_IPV6, IPV6_PKTINFO},
                    .ipv6 = {.ipi6_ifindex = 0}};
    if (address_is_ipv4(route->remote)) {
        end.header = (WSACMSGHDR){sizeof end.header + sizeof end.ipv4, IPPROTO_IP, IP_PKTINFO};
        memcpy(&end.ipv4.ipi_addr, route->local_ip + IP_SIZE - 4, 4);
    } else {
        memcpy(&end.ipv6.ipi6_addr, route->local_ip, IP_SIZE);
    }
    return end;
}

static bool send_from_local_ip(int socket, SocketAddress to, Datagram *datagram)
{
    LocalEnd end = local_end_of(&datagram->route);
    WSAMSG message = {.name = &to.any,
                      .namelen = socket_address_size(&to),
                      .lpBuffers = &(WSABUF){(ULONG)datagram->size, (char *)datagram->bytes},
                      .dwBufferCount = 1,
                      .Control = {(ULONG)WSA_CMSGHDR_ALIGN(end.header.cmsg_len), (char *)&end}};
    return WSASendMsg(socket, &message, 0, &(DWORD){0}, NULL, NULL) == 0;
}

void udp_send_batch(int socket, Datagram *datagrams, int count)
{
    static const uint8_t ANY[IP_SIZE] = {0};
    bool is_dual = count > 0 && is_dual_stack(socket);
    for (Datagram *datagram = datagrams; datagram < datagrams + count; datagram++) {
        SocketAddress to = destination_of(datagram->route.remote, is_dual);
        // What was called may be a broadcast address, from which nothing can be sent.
        if (memcmp(datagram->route.local_ip, ANY, IP_SIZE) == 0 ||
            !send_from_local_ip(socket, to, datagram)) {
            send_plainly(socket, to, datagram->bytes, datagram->size);
        }
    }
}

static void get_local_ip(WSAMSG *message, UdpRoute *route)
{
    for (WSACMSGHDR *control = WSA_CMSG_FIRSTHDR(message); control;
         control = WSA_CMSG_NXTHDR(message, control)) {
        const LocalEnd *end = (const LocalEnd *)control;
        if (control->cmsg_level == IPPROTO_IP) {
            memcpy(route->local_ip, address_ipv4(ntohl(end->ipv4.ipi_addr.s_addr), 0).ip, IP_SIZE);
        } else if (!IN6_IS_ADDR_MULTICAST(&end->ipv6.ipi6_addr)) {
            memcpy(route->local_ip, &end->ipv6.ipi6_addr, IP_SIZE);
        }
    }
}

static bool receive_one(int socket, LPFN_WSARECVMSG receive, Datagram *datagram)
{
    SocketAddress remote = {.ipv6 = {0}};
    LocalEnd ends[2];
    WSAMSG message = {.name = &remote.any,
                      .namelen = sizeof remote,
                      .lpBuffers = &(WSABUF){DATAGRAM_MAX, (char *)datagram->bytes},
                      .dwBufferCount = 1,
                      .Control = {sizeof ends, (char *)ends}};
    DWORD size = 0;
    bool is_whole = receive(socket, &message, &size, NULL, NULL) == 0;
    if (!is_whole && WSAGetLastError() != WSAEMSGSIZE) {
        return false;
    }
    datagram->route = (UdpRoute){.remote = address_from_system(&remote.any)};
    datagram->size = is_whole ? size : DATAGRAM_MAX;
    if (is_whole) {
        get_local_ip(&message, &datagram->route);
    }
    return true;
}

int udp_receive_batch(int socket, Datagram *datagrams, int max)
{
    GUID wanted = WSAID_WSARECVMSG;
    LPFN_WSARECVMSG receive = NULL;
    WSAIoctl(socket, SIO_GET_EXTENSION_FUNCTION_POINTER, &wanted, sizeof wanted, (void *)&receive,
             sizeof receive, &(DWORD){0}, NULL, NULL);
    int count = 0;
    while (receive && count < max && receive_one(socket, receive, &datagrams[count])) {
        count++;
    }
    return count;
}
