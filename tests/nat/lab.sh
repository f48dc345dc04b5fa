#!/usr/bin/env bash
# A small internet of network namespaces, with homes behind routers. Any two of its sites are 50 ms
# apart, there and back. Source it inside private network, mount and process namespaces.

readonly SITES=(public cone1 cone2 random1 random2 double1 double2 bare1 bare2)

on() { ip netns exec "$@"; }

# await COMMAND...: waits up to 20 s for it to succeed.
await() {
    for _ in {1..400}; do
        "$@" &>/dev/null && return
        sleep 0.05
    done
    return 1
}

new_host() {
    ip netns add "$1"
    on "$1" sysctl -qw net.ipv6.conf.default.accept_dad=0
    ip -n "$1" link set lo up
}

# new_network HOST ADDRESS ADDRESS6: others can be plugged into it, and it forwards for them.
new_network() {
    ip -n "$1" link add lan up type bridge mcast_snooping 0
    ip -n "$1" address add "$2/24" dev lan
    ip -n "$1" address add "$3/64" dev lan
    on "$1" sysctl -qw net.ipv4.ip_forward=1 net.ipv6.conf.all.forwarding=1
}

# set_address HOST NETWORK NUMBER: in place of any other, so a router forgets its mappings.
set_address() {
    ip -n "$1" -4 address flush dev wan
    ip -n "$1" address add "$2.$3/24" dev wan
    ip -n "$1" route add default via "$2.1"
}

# plug HOST UPSTREAM NETWORK NETWORK6 NUMBER: the upstream is number 1 on its network.
plug() {
    new_host "$1"
    if [[ $2 == net ]]; then
        ip -n net link set "${1%-*}-a" master lan up
        ip -n net link set "${1%-*}-b" netns "$1" name wan
    else
        ip -n "$1" link add wan type veth peer name "$1" netns "$2"
        ip -n "$2" link set "$1" master lan up
    fi
    ip -n "$1" link set wan up
    set_address "$1" "$3" "$5"
    ip -n "$1" address add "$4::$5/64" dev wan
    ip -n "$1" route add default via "$4::1"
}

# translate ROUTER KIND: `cone` keeps ports, `random` does not, and `bare` has no input firewall.
translate() {
    local flags='' input='iifname wan meta l4proto { udp, tcp } ct state new drop'
    [[ $2 != random ]] || flags=random
    [[ $2 != bare ]] || input=''
    on "$1" nft -f - <<RULES
table inet filter {
    chain input { type filter hook input priority 0; $input
    }
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain forward {
        type filter hook forward priority 0; jump miniupnpd; iifname wan ct state new drop
    }
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain postrouting {
        type nat hook postrouting priority 100; meta nfproto ipv4 oifname wan masquerade $flags
    }
}
RULES
}

# start_gateway ROUTER NAT-PMP UPNP: each is yes or no. miniupnpd maps nothing unless it believes that
# its address is public, so it tells its clients one that is not the lab's. Nothing is sent there.
readonly CLAIMED=11.0.0.1
start_gateway() {
    cat >"/run/$1.conf" <<CONFIG
ext_ifname=wan
listening_ip=lan
ext_ip=$CLAIMED
enable_natpmp=$2
enable_upnp=$3
secure_mode=yes
ipv6_disable=yes
uuid=00000000-0000-4000-8000-000000000001
upnp_table_name=filter
upnp_nat_table_name=filter
upnp_forward_chain=miniupnpd
upnp_nat_chain=prerouting_miniupnpd
upnp_nat_postrouting_chain=postrouting_miniupnpd
allow 1024-65535 192.168.1.0/24 1024-65535
deny 0-65535 0.0.0.0/0 0-65535
CONFIG
    on "$1" miniupnpd -d -f "/run/$1.conf" -P "/run/$1.pid" &>"/run/$1-gateway.log" &
    await is_gateway "$1"
}

is_gateway() { on "$1" ss -Hlun | grep -E ':(5351|1900) '; }

# mappings ROUTER: how many ports it forwards.
mappings() { on "$1" nft list chain inet filter prerouting_miniupnpd | grep -c dnat || true; }

# computer NAME NUMBER KIND: the computer NAME, at 192.168.1.2 behind the router NAME-r.
computer() {
    new_network "$1-r" 192.168.1.1 "2001:db8:$2::1"
    translate "$1-r" "$3"
    plug "$1" "$1-r" 192.168.1 "2001:db8:$2" 2
}

# home NAME NUMBER KIND: seen from outside as 198.51.100.NUMBER. A `double` home has its provider's
# NAT, NAME-p, in front of its own, and IPv4 only.
home() {
    if [[ $3 == double ]]; then
        plug "$1-p" net 198.51.100 2001:db8 "$2"
        new_network "$1-p" 100.64.0.1 fd00::1
        translate "$1-p" cone
        plug "$1-r" "$1-p" 100.64.0 fd00 2
    else
        plug "$1-r" net 198.51.100 2001:db8 "$2"
        ip -n net route add "2001:db8:$2::/64" via "2001:db8::$2"
    fi
    computer "$@"
}

# build_lab LINK-DELAY
build_lab() {
    mount -t tmpfs lab /run
    new_host net
    new_network net 198.51.100.1 2001:db8::1
    # On a busy machine, a wire that waits its turn would make the sites further apart.
    on net nice -n -10 "$1" 12500 "${SITES[@]}" &
    await ip -n net link show "${SITES[-1]}-b"
    plug public net 198.51.100 2001:db8 2
    home cone1 11 cone
    home cone2 12 cone
    home random1 21 random
    home random2 22 random
    home double1 31 double
    home double2 32 double
    home bare1 41 bare
    home bare2 42 bare
    plug sibling cone1-r 192.168.1 2001:db8:11 3
    # Another customer of double1's provider: the same public address, and the same private one.
    plug twin-r double1-p 100.64.0 fd00 3
    computer twin 33 cone
}
