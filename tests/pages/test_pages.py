import struct

import pytest
from django.conf import settings
from django.templatetags.static import static
from django.test import Client

pytestmark = pytest.mark.django_db

STYLE_BUDGET = 5000


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_chosen_theme_is_in_the_first_bytes_of_the_page(client, theme):
    answer = client.post("/theme/", {"theme": theme, "next": "/rules/?a=1"}, follow=True)

    assert answer.redirect_chain == [("/rules/?a=1", 302)]
    assert f'<html lang="en" data-theme="{theme}">' in answer.text


@pytest.mark.parametrize("cookie", ["auto", "><b"])
def test_any_other_cookie_leaves_the_theme_to_the_device(client, cookie):
    client.cookies["theme"] = cookie

    assert '<html lang="en">' in client.get("/").text


def test_an_unknown_theme_is_refused(client):
    answer = client.post("/theme/", {"theme": "pink"})

    assert (answer.status_code, answer.text) == (
        400,
        "The theme must be one of: auto, light, dark.",
    )
    assert "theme" not in answer.cookies


@pytest.mark.parametrize("target", ["//example.invalid/", "https://example.invalid/", "logout", ""])
def test_the_theme_switch_returns_only_to_this_site(client, target):
    assert client.post("/theme/", {"theme": "dark", "next": target}).url == "/"


def test_only_a_translated_page_loads_the_catalogue(client):
    assert "/language/tr.js" in client.get("/", headers={"accept-language": "tr"}).text
    assert "/language/en.js" not in client.get("/").text


def test_the_manifest_names_icons_of_the_sizes_it_says(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]

    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        png = (settings.BASE_DIR / icon["src"].lstrip("/")).read_bytes()
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]


def test_the_shared_styles_stay_small_as_served(client):
    addresses = [static(f"css/{name}.css") for name in ("site", "controls", "page")]
    sheets = [client.get(address, headers={"Accept-Encoding": "gzip"}) for address in addresses]

    assert {sheet["Content-Encoding"] for sheet in sheets} == {"gzip"}
    assert sum(len(sheet.content) for sheet in sheets) < STYLE_BUDGET


def test_a_missing_page_says_so(client):
    answer = client.get("/no/such/page/", headers={"accept-language": "tr"})

    assert answer.status_code == 404
    assert "Sayfa bulunamadı" in answer.text


def test_a_form_without_its_token_says_what_to_do():
    answer = Client(enforce_csrf_checks=True).post("/theme/", {"theme": "dark"})

    assert answer.status_code == 403
    assert "reload the page" in answer.text


@pytest.mark.urls("tests.pages.failing_urls")
@pytest.mark.parametrize(
    ("status", "heading"),
    [(400, "Bad request"), (403, "Not allowed"), (500, "Something went wrong")],
)
def test_an_error_gets_a_page_in_the_design(status, heading):
    answer = Client(raise_request_exception=False).get(f"/fail/{status}/")

    assert answer.status_code == status
    assert f"<h1>{heading}</h1>" in answer.text
    assert "site.css" in answer.text
