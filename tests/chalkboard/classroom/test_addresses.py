import socket
from types import SimpleNamespace

import psutil
import pytest

from chalkboard.web.network import local_addresses, qr_code

ROOM = "192.168.1.20"


@pytest.mark.parametrize("adapters", [
    {"Wi-Fi": ROOM, "vEthernet (WSL)": "172.20.16.1", "Ethernet 2": "10.8.0.6"},
    {"Беспроводная сеть": ROOM, "Подключение по локальной сети": "10.8.0.6"},
    {"Ethernet": ROOM, "Tailscale": "100.64.0.7", "Ethernet 3": "192.168.0.1", "Radmin VPN": "26.1.1.2"},
    {"Ethernet": ROOM, "Ethernet 2": "192.168.0.5 00-FF-12-34-56-78"},
    {"en0": ROOM, "utun3": "10.2.0.2", "bridge100": "192.168.0.1", "lo0": "127.0.0.1"},
    {"wlp2s0": ROOM, "docker0": "172.17.0.1", "zt7nnig26": "10.147.17.5", "enp3s0": "169.254.3.4"},
])  # fmt: skip
def test_the_rooms_network_comes_first(monkeypatch, adapters):
    def entries(addresses):
        families = zip((socket.AF_INET, psutil.AF_LINK), addresses.split(), strict=False)
        return [SimpleNamespace(family=f, address=a, netmask="255.255.255.0", ptp=None) for f, a in families]

    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {name: entries(a) for name, a in adapters.items()})
    monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(adapters, SimpleNamespace(isup=True)))
    found = local_addresses()
    assert found[0] == ROOM and len(found) > 1 and not any(a.startswith(("127.", "169.")) for a in found)


def test_the_teacher_switches_the_address_on_both_screens(room):
    origins = ["http://first.test:8501", "http://second.test:8501"]
    room.desk.tab.origins = room.projector.tab.origins = lambda: origins
    room.desk.send().click('[data-do="origin"]', value=origins[1])
    assert room.projector.send().text(".class-address") == "second.test:8501/class"
    assert qr_code(f"{origins[1]}/class?code={room.code}") in room.projector.reply.html
    origins.pop()
    assert room.projector.send().text(".class-address") == "first.test:8501/class"
