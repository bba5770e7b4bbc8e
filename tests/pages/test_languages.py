"""A new language is a catalogue, and no code."""

import shutil

import pytest

from scripts import translations
from tests.support.client import Client
from tests.support.programs import ROOT

KURDISH = {  # which Django itself does not know
    "Language name": "Kurdî",
    "Guest": "Mêvan",
    "Join": "Rûne",
    "This socket is signed in already.": "Jixwe têketî ye.",
}
REFUSE_THE_NAME = """
from django.core.exceptions import ValidationError
from accounts.names import refuse_reserved
try:
    refuse_reserved("MÊVAN 12")
except ValidationError as error:
    print(error.code)
"""


@pytest.mark.slow
async def test_a_catalogue_brings_its_language_to_the_whole_site(make_site, tmp_path):
    for folder in ("accounts", "games", "okeysite", "templates", "static", "locale"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "manage.py", tmp_path)
    for domain in translations.SOURCES:
        catalogue = translations.stored("ku", domain, tmp_path)
        for message in translations.messages(translations.stored("tr", domain)):
            if message.id in KURDISH:
                catalogue.add(message.id, KURDISH[message.id], context=message.context)
        translations.save("ku", domain, catalogue, tmp_path)
    site = make_site()
    site.cwd = tmp_path
    site.start()

    page = site.get("/", headers={"Accept-Language": "ku"})[1]
    assert '<html lang="ku"' in page and "/language/ku.js" in page
    assert 'value="ku" lang="ku" aria-pressed="true">Kurdî<' in page
    assert '"Join":"Rûne"' in site.get("/static/language/ku.js")[1]
    assert site.shell(REFUSE_THE_NAME).strip() == "reserved"

    [token] = site.new_tokens(1)
    client = Client(token)
    await client.connect(site.socket_url())
    for _ in range(2):
        await client.send("session_attach", token, {"language": "ku"})
    assert (await client.wait("error"))[-1] == "Jixwe têketî ye."
