"""Which network addresses may be dialled.

The tables follow IANA's special-purpose registries. `ipaddress.is_global` cannot stand in for
them: it passes multicast and some embedded IPv4 addresses, and differs between Python versions.
"""

from __future__ import annotations

import contextlib
import socket
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from .errors import CommandError


def _networks(text: str) -> tuple[IPv4Network | IPv6Network, ...]:
    return tuple(map(ip_network, text.split()))


# No intranet serves pages from these. Clouds hand out credentials on link-local addresses, and
# on the three single ones.
_NEVER = _networks("""
    0.0.0.0/8 169.254.0.0/16 224.0.0.0/4 255.255.255.255/32 ::/128 fe80::/10 ff00::/8
    100.100.100.200/32 168.63.129.16/32 fd00:ec2::254/128
""")
_PRIVATE = _networks("""
    10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24 192.88.99.0/24
    192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 240.0.0.0/4
    ::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 2002::/16 3fff::/20
""")
# Mapped and NAT64 addresses lead to the IPv4 address in their last four bytes.
_WRAPS_IPV4 = _networks("::ffff:0:0/96 64:ff9b::/96")


class UnknownHost(CommandError):
    """A name has no address."""


def resolve(host: str, port: int, allow_private: bool) -> list[str]:
    """Look a host up once and return its addresses, all of which have passed the check."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise UnknownHost(f"cannot find the host {host}: {error.args[-1]}") from None
    addresses = [str(entry[4][0]) for entry in found]
    for address in addresses:
        check(address, allow_private)
    return addresses


def check_unresolved(host: str, allow_private: bool) -> None:
    """Judge a host that only a proxy can look up, by what its name alone says."""
    if f".{host.rstrip('.')}".endswith(".localhost"):
        check("127.0.0.1", allow_private)
    with contextlib.suppress(ValueError):  # it is a name
        check(host, allow_private)


def check(text: str, allow_private: bool) -> None:
    """Raise unless the address may be dialled."""
    address: IPv4Address | IPv6Address = ip_address(text.partition("%")[0])
    if any(address in network for network in _WRAPS_IPV4):
        address = IPv4Address(address.packed[-4:])
    if any(address in network for network in _NEVER):
        raise CommandError(f"refused: {text} is not a public address, nor an intranet's")
    if not allow_private and any(address in network for network in _PRIVATE):
        raise CommandError(f"refused: {text} is not a public address; see --allow-private")
