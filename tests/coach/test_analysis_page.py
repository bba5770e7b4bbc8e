import pytest

from games.coach.views.analysis import ANALYSES

pytestmark = pytest.mark.django_db

RACK = "r1r2r3 g5g6g7g8 r9b9g9l9 b11b12 l2"


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ({}, "A classic example"),
        ({"gosterge": "L6", "rack": RACK}, "1 tile from winning"),
        ({"gosterge": "l6", "rack": RACK}, "6 live outs"),
        ({"game": "101", "gosterge": "l6", "rack": RACK}, "68 points in runs and sets"),
        ({"game": "classic", "gosterge": "r5", "rack": f"101 l6 {RACK}"}, "68 points"),
        ({"rack": f"101 l6 {RACK} r5r7r11 b2b4 l4l12"}, "33 points from opening"),
        ({"rack": f"101 l6 {RACK} r5r7r11 b2b4 l4b10"}, "Enough to open"),
        ({"rack": f"101 l6 {RACK} r1r2r3 g5g6 l4l12"}, "Enough to open"),
        ({"rack": f"e/30l6/{RACK}/b10b10 b13  //"}, "3 live outs"),
        ({"game": "101", "gosterge": "Mavi 4", "rack": "kırmızı 1 2 3, m5"}, "A winning rack"),
        ({"rack": "101 l12 r1r1 b3b3 g5g5 l7l7 r9r9 b13 g11"}, "5 pairs\n"),
    ],
)
def test_fields_a_whole_line_or_a_fen(client, query, shown):
    page = client.get("/analysis/", query)

    assert page.status_code == 200
    assert shown in page.text


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ({"rack": RACK}, "Give the gösterge too."),
        ({"gosterge": "l6", "rack": "r1 r14"}, "“r14” is not a tile"),
        ({"gosterge": "l6", "rack": "k1 s 5"}, "“s5” could be siyah (black) or sarı"),
        ({"gosterge": "l6 r1", "rack": RACK}, "“l6 r1” is not a tile"),
        ({"gosterge": "l6", "rack": "<b>"}, "“&lt;b&gt;” is not a tile"),
        ({"gosterge": "l6", "rack": "%(x)s\0"}, "is not a tile"),
    ],
)
def test_a_bad_rack_is_explained_and_kept(client, query, shown):
    page = client.get("/analysis/", query)

    assert page.status_code == 400
    assert shown in page.text
    assert page.context["rack"] == query["rack"]


def test_analyses_are_limited_by_address(client):
    query = {"gosterge": "l6", "rack": RACK}
    for _ in range(ANALYSES.limit - 1):
        ANALYSES.spend("127.0.0.1")

    assert client.get("/analysis/", query).status_code == 200
    assert client.get("/analysis/", query).status_code == 429
    assert client.get("/analysis/", query, REMOTE_ADDR="127.0.0.2").status_code == 200


def test_a_bad_rack_is_explained_in_turkish(client):
    page = client.get("/analysis/", {"gosterge": "l6", "rack": "r14"}, HTTP_ACCEPT_LANGUAGE="tr")

    assert "r14" in page.context["error"]
    assert "is not a tile" not in page.context["error"]
