import gzip
import json
import re

import pytest
from django.templatetags.static import static

from games.pages.assets import linker, serving
from games.pages.assets.snapshot import Snapshot
from games.pages.assets.versions import KEPT_VERSIONS
from tests.support.programs import ROOT, require, run

GZIP = {"Accept-Encoding": "gzip, deflate"}
SAME_TOKENS = """
import { readFileSync } from "node:fs";
import { Linter } from "eslint";
const linter = new Linter();
const tokens = (code) => {
  const [fault] = linter.verify(code, {}).filter(({ fatal }) => fatal);
  return fault?.message ?? linter.getSourceCode().ast.tokens.map(({ value }) => value).join(" ");
};
for (const [name, [source, trimmed]] of Object.entries(JSON.parse(readFileSync(0))))
  if (tokens(source) !== tokens(trimmed)) console.log(name);
"""


@pytest.fixture
def folder(settings, tmp_path):
    """Static files of the test's own, served by a process that starts at the first request."""
    settings.STATICFILES_DIRS, settings.DATA_DIR = [tmp_path / "source"], tmp_path
    (tmp_path / "source/js").mkdir(parents=True)
    (tmp_path / "source/js/a.js").write_text("one();")
    restart()
    yield tmp_path / "source"
    restart()


def restart():
    serving.versions.cache_clear()


def node(script, stdin=None):
    return run(require("node"), "--input-type=module", "--eval", script, stdin=stdin)


def test_a_file_named_by_a_page_is_compressed_and_kept_for_ever(client):
    answer = client.get(static("language/tr.js"), headers=GZIP)

    assert '"Join":"Otur"' in gzip.decompress(answer.content).decode()
    assert answer["Cache-Control"] == "public, max-age=31536000, immutable"
    assert answer["Content-Type"] == "text/javascript; charset=utf-8"


@pytest.mark.parametrize("accepted", ["", "identity", "br, gzip;q=0"])
def test_a_module_is_served_as_written_at_its_plain_address(client, accepted):
    answer = client.get("/static/js/board/board.js", headers={"Accept-Encoding": accepted})

    assert answer.content == (ROOT / "static/js/board/board.js").read_bytes()


@pytest.mark.parametrize("form", ["W/{}", "{}", '"other", W/{}'])
def test_a_tag_is_recognised_whether_or_not_a_proxy_has_weakened_it(client, form):
    tag = client.get("/static/js/dom.js")["ETag"].removeprefix("W/")
    answer = client.get("/static/js/dom.js", headers={"If-None-Match": form.format(tag)})

    assert (answer.status_code, answer.content) == (304, b"")


@pytest.mark.parametrize("path", ["", "js", "../manage.py", "0123456789ab/js/dom.js", "%00", "%0a"])
def test_what_is_no_file_is_not_found_and_not_kept(client, path):
    answer = client.get(f"/static/{path}")

    assert (answer.status_code, answer["Cache-Control"]) == (404, "no-store")


def test_a_file_edited_under_runserver_is_served_whole(client, folder, monkeypatch):
    monkeypatch.setattr("sys.argv", ["manage.py", "runserver"])
    old = static("js/a.js")
    (folder / "js/a.js").write_text("one(); two();")

    assert client.get("/static/js/a.js").text == "one(); two();"
    assert static("js/a.js") != old
    assert client.get(static("js/a.js")).text == "one(); two();"


def test_an_upgrade_leaves_each_page_its_own_version(client, folder):
    old = static("js/a.js")
    (folder / "js/a.js").write_text("one(); two();")
    assert (static("js/a.js"), client.get(old).text) == (old, "one();")

    restart()

    assert client.get(static("js/a.js")).text == "one(); two();"
    assert client.get(old).text == "one();"


def test_only_a_few_versions_are_kept(folder, tmp_path):
    for number in range(KEPT_VERSIONS + 2):
        (folder / "js/a.js").write_text(f"f({number});")
        restart()
        version = serving.versions().current.version

    kept = [path.stem for path in (tmp_path / "static").iterdir()]
    assert len(kept) == KEPT_VERSIONS and version in kept


def test_files_are_served_though_nothing_can_be_written(client, folder, tmp_path):
    (tmp_path / "static").touch()

    assert client.get(static("js/a.js")).text == "one();"


def test_linked_modules_run_once_in_order_and_keep_their_names_apart():
    files = {
        "js/pages/main.js": b'import { count as n } from "../a.js";\nconst Math = "mine";\n'
        b'console.log(n(), Math);\nconsole.log((await import("../b.js")).next);',
        "js/a.js": b"let calls = 0;\nexport const count = () => Math.abs(++calls);",
        "js/b.js": b'import * as a from "./a.js";\nconsole.log("b");\n'
        b"export const next = a.count();",
    }

    assert node(linker.link("js/pages/main.js", files)) == "1 mine\nb\n2\n"


@pytest.mark.parametrize("code", ["export let a;", "export default 1;", 'import "./main.js";'])
def test_what_cannot_be_linked_is_left_to_the_browser(code):
    snapshot = Snapshot({"js/main.js": b'import "./a.js";', "js/a.js": code.encode()})

    assert snapshot.asset("js/main.js", packed=True).body == b'export * from "/static/js/main.js";'


def test_every_pages_script_links_and_parses():
    templates = "".join(path.read_text("utf-8") for path in ROOT.glob("templates/**/*.html"))
    entries = set(re.findall(r"static '(js/[^']+\.js)'", templates))
    scripts = [linker.link(entry, serving.versions().current.files) for entry in entries]
    parse = 'import vm from "node:vm"; import fs from "node:fs";'
    parse += "for (const code of JSON.parse(fs.readFileSync(0))) new vm.SourceTextModule(code);"

    assert "js/pages/table.js" in entries
    command = [require("node"), "--experimental-vm-modules", "--input-type=module", "--eval", parse]
    run(*command, stdin=json.dumps(scripts))


def test_trimming_changes_no_token_of_any_script():
    sources = {str(path): path.read_text("utf-8") for path in ROOT.glob("static/js/**/*.js")}
    pairs = {name: [source, linker.trim(source)] for name, source in sources.items()}
    pairs["harmed"] = ["`a\n  b`", linker.trim("`a\n  b`")]

    assert node(SAME_TOKENS, json.dumps(pairs)) == "harmed\n"


@pytest.mark.slow
def test_a_developers_server_gives_plain_modules_and_the_translations(make_site):
    site = make_site(OKEY_DEBUG="1")
    site.start_with(*site.manage_command, "runserver", "--noreload", site.ports[0])

    assert "/static/js/pages/lobby.js" in site.get("/")[1]
    assert '"Join":"Otur"' in site.get("/static/language/tr.js")[1]
