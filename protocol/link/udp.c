#include "protocol/link/udp.h"

#include <errno.h>
#include <netinet/in.h>
#include <string.h>
#include <unistd.h>

static struct sockaddr_in to_system(Address address)
{
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(address.port), .sin_addr = {htonl(address.host)}};
}

int udp_open(Address address, Error *error)
{
    struct sockaddr_in local = to_system(address);
    int descriptor = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor >= 0 && bind(descriptor, (struct sockaddr *)&local, sizeof local) == 0) {
        return descriptor;
    }
    error_set(error, "cannot open a UDP socket: %s", strerror(errno));
    if (descriptor >= 0) {
        close(descriptor);
    }
    return -1;
}

uint16_t udp_port(int descriptor)
{
    struct sockaddr_in local = {0};
    getsockname(descriptor, (struct sockaddr *)&local, &(socklen_t){sizeof local});
    return ntohs(local.sin_port);
}

bool udp_send(int descriptor, Address to, const uint8_t *bytes, size_t size)
{
    struct sockaddr_in remote = to_system(to);
    return sendto(descriptor, bytes, size, 0, (struct sockaddr *)&remote, sizeof remote) >= 0;
}

bool udp_receive(int descriptor, Datagram *datagram)
{
    struct sockaddr_in remote = {0};
    ssize_t size = recvfrom(descriptor, datagram->bytes, sizeof datagram->bytes, 0,
                            (struct sockaddr *)&remote, &(socklen_t){sizeof remote});
    datagram->address = (Address){ntohl(remote.sin_addr.s_addr), ntohs(remote.sin_port)};
    datagram->size = size > 0 ? (size_t)size : 0;
    return size >= 0;
}
