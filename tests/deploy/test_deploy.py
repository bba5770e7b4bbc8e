"""The files in deploy/, with only names, ports and paths replaced."""

import http.client
import re
import ssl
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.client import Client
from tests.support.programs import ROOT, free_port, require, run, wait_until
from tests.support.services import Service
from tests.support.site import METRICS_ACCESS

DEPLOY = ROOT / "deploy"
TEMP_PATHS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def replaced(text, replacements):
    for old, new in replacements.items():
        assert old in text, old
        text = text.replace(old, str(new))
    return text


def documented_settings():
    lines = (DEPLOY / "okey.env").read_text().splitlines()
    return dict(line.split("=", 1) for line in lines if line and not line.startswith("#"))


class Nginx(Service):
    def __init__(self, site, main="events {}"):
        self.program, openssl = require("nginx"), require("openssl")
        super().__init__()
        self.site, self.http_port = site, free_port()
        name = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"]
        files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
        run(
            openssl, "req", "-x509", "-newkey", "rsa:2048", "-nodes", *name, *files, cwd=self.folder
        )
        self.trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        own_ports = [*site.ports, *(free_port() for _ in range(8 - len(site.ports)))]
        servers = replaced(
            re.sub(r"listen \[::\].*", "", (DEPLOY / "nginx.conf").read_text()),
            {
                "127.0.0.1:8000": f"127.0.0.1:{site.ports[0]}",
                **{f":{8100 + n} ": f":{port} " for n, port in enumerate(own_ports)},
                "/var/log/nginx": self.folder,
                "listen 80": f"listen 127.0.0.1:{self.http_port}",
                "listen 443": f"listen 127.0.0.1:{self.port}",
                "/etc/letsencrypt/live/okey.example.org": self.folder,
                "okey.example.org": "127.0.0.1",
            },
        )
        scratch = "".join(f"{name}_temp_path {name};" for name in TEMP_PATHS)
        (self.folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid pid; {main}\n"
            f"http {{ access_log off; {scratch}\n{servers}}}"
        )

    def command(self):
        return [self.program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]

    def url(self, path="/", worker=0):
        return f"https://127.0.0.1:{self.port}{path}"

    def status(self, path, headers=None):
        https = http.client.HTTPSConnection("127.0.0.1", self.port, context=self.trust)
        with closing(https):
            https.request("GET", path, headers=headers or {})
            return https.getresponse().status


@pytest.fixture
def nginx(make_site):
    site = make_site()
    with Nginx(site) as nginx:
        site.env["OKEY_SITE_URL"] = nginx.url("")
        site.start()
        yield nginx


async def test_a_game_is_played_through_nginx(nginx):
    [token] = nginx.site.new_tokens(1)

    player = await Client(token).attach(f"wss://127.0.0.1:{nginx.port}/ws/", ssl=nginx.trust)
    await player.join(await player.create(bots=3, bot_delay=0))
    await player.play_turn()

    assert len(player.rack) == 14


@pytest.mark.slow
def test_a_browser_signs_up_and_opens_its_socket_through_nginx(nginx, browser):
    page = browser.sign_up(nginx, "Şükrü", ignore_https_errors=True)

    with page.expect_websocket() as opened:
        page.goto("/")

    assert opened.value.url == f"wss://127.0.0.1:{nginx.port}/ws/"
    expect(page.locator("main")).to_contain_text("Şükrü")
    assert all(cookie["secure"] for cookie in page.context.cookies())


@pytest.mark.slow
@pytest.mark.slow
def test_a_tables_page_names_its_table_to_nginx(nginx, browser):
    page = browser.guest(nginx, ignore_https_errors=True)

    with page.expect_websocket(lambda socket: "table" in socket.url) as opened:
        page.goto("/t/1000001/")

    assert opened.value.url == f"wss://127.0.0.1:{nginx.port}/ws/?table=1000001"
    opened.value.wait_for_event("framereceived")


def test_nginx_hides_metrics_and_insists_on_https(nginx):
    assert nginx.site.get("/metrics", headers=METRICS_ACCESS)[0] == 200
    assert nginx.status("/metrics", METRICS_ACCESS) == 404
    assert [nginx.status(path) for path in ("/healthz", "/static/css/site.css")] == [200] * 2
    with closing(http.client.HTTPConnection("127.0.0.1", nginx.http_port)) as plain:
        plain.request("GET", "/rules/")
        assert plain.getresponse().getheader("Location") == "https://127.0.0.1/rules/"


def test_nginx_logs_no_secret(nginx):
    link, table = "/accounts/reset/MQ/secretword/", "3141592653589793"

    for _ in ("with the site up", "and down"):
        for path in (link, f"/t/{table}/", f"/ws/?table={table}", f"/?next=/t/{table}/"):
            nginx.status(path, {"Referer": nginx.url(link)})
        nginx.site.kill()
    with closing(http.client.HTTPConnection("127.0.0.1", nginx.http_port)) as plain:
        plain.request("GET", link)
        plain.getresponse()

    wait_until(lambda: "GET /accounts 301" in (nginx.folder / "okey.log").read_text(), "the log")
    logs = "".join(file.read_text() for file in nginx.folder.glob("*log"))
    assert "GET /t 502" in logs and "secretword" not in logs and table not in logs


@pytest.mark.slow
async def test_nginx_sends_a_tables_sockets_to_one_worker(cluster):
    site = cluster(2)

    def sockets():
        return [site.metrics(worker)["okey_sockets"] for worker in (0, 1)]

    with Nginx(site) as nginx:
        address, together = f"wss://127.0.0.1:{nginx.port}/ws/", 0
        for table in range(30):
            before = sockets()
            for _ in range(4):
                await Client().connect(f"{address}?table={table}", ssl=nginx.trust)
            together += 4 in [new - old for new, old in zip(sockets(), before, strict=True)]

        # After 20 misses among the ports with no worker, nginx takes any that is left.
        assert together >= 25 and min(sockets()) > 0
        site.kill(0)
        for table in range(8):
            await (await Client().connect(f"{address}?table={table}", ssl=nginx.trust)).ping()


@pytest.mark.slow
async def test_nginx_as_documented_holds_more_sockets_than_debians_default(fresh_site):
    edited = run("sed", "-f", DEPLOY / "nginx-capacity.sed", "/etc/nginx/nginx.conf")
    main = re.search(r"^worker_rlimit_nofile.*?}", edited, re.MULTILINE | re.DOTALL)[0]

    with Nginx(fresh_site, main) as nginx:
        address = f"wss://127.0.0.1:{nginx.port}/ws/"
        clients = [await Client().connect(address, ssl=nginx.trust) for _ in range(450)]

        await clients[-1].ping()


def test_the_documented_settings_pass_the_deployment_check(make_site):
    site = make_site(OKEY_SITE_URL=documented_settings()["OKEY_SITE_URL"])

    assert "no issues" in site.manage("check", "--deploy", "--fail-level", "WARNING")


def test_systemd_accepts_the_units(tmp_path):
    for unit in [*DEPLOY.glob("*.service"), *DEPLOY.glob("*.timer")]:
        text = unit.read_text().replace("/opt/okey/bin/okeysite", sys.executable)
        (tmp_path / unit.name).write_text(text)

    verify = f"{require('systemd-analyze')} verify --man=no ./* 2>&1"

    assert run("sh", "-c", verify, cwd=tmp_path) == ""


@pytest.mark.slow
def test_the_commands_in_the_units_run(make_site, tmp_path):
    site = make_site(data=None, WORKERS=documented_settings()["WORKERS"])
    units = (DEPLOY / "okey.service").read_text() + (DEPLOY / "okey-nightly.service").read_text()
    units = replaced(
        units,
        {
            "127.0.0.1:8000": f"127.0.0.1:{site.ports[0]}",
            " 8100": f" {free_port()}",
            "/opt/okey/bin/okeysite": f"{sys.executable} manage.py",
            "/var/lib/okey-backups": tmp_path,
            "$$": "$",
        },
    )
    migrate, serve, *nightly = re.findall(r"^ExecStart\w*=(.*)", units, re.MULTILINE)

    run("sh", "-c", migrate, env=site.env)
    site.start_with("sh", "-c", f"exec {serve}")
    for command in nightly:
        run("sh", "-c", command, env=site.env)

    assert site.get("/healthz")[0] == 200
    assert len(list(tmp_path.glob("*.backup"))) == 1
