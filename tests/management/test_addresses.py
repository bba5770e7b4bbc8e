from games.management.addresses import invitation, likeliest_first


def test_the_home_networks_address_comes_first():
    interfaces = {
        "lo": "127.0.0.1",
        "eth1": "169.254.3.4",
        "docker0": "172.17.0.1",
        "tailscale0": "100.64.0.7",
        "wlan0": "192.168.1.20",
    }

    found = likeliest_first(interfaces.items())

    assert found == ["192.168.1.20", "100.64.0.7", "172.17.0.1", "169.254.3.4"]


def test_the_address_is_printed_with_its_code():
    first, *code, last = invitation(["http://a:1/", "http://b:1/"], coloured=False).splitlines()

    assert "http://a:1/" in first and "http://b:1/" in last
    assert len(code) > 10 and set("".join(code)) == set("█▀▄ ")
    assert "no network" in invitation([], coloured=False)
