"""The guide must not teach what the engine would refuse."""

import html
import re

import pytest
from django.template import Context
from django.template.loader import render_to_string
from django.utils import translation

from games.okey.melds import read_pair, read_series
from games.okey.notation import parse_groups, parse_tiles
from games.okey.option import Section
from games.okey.solver.classic import winning_melds, winning_pairs
from games.okey.tiles import Tile
from games.table.declared import DECLARED, NO_CLOCK
from games.templatetags.tiles import tiles

OKEY = Tile("b5")
# Blue runs too full to lend a tile or to take one, by the size of the group that they complete.
REST_OF_RACK = {3: "b7b8b9b10b11 b7b8b9 b10b11b12", 4: "b7b8b9b10b11 b9b10b11b12b13"}


def wins(rack):
    return bool(winning_melds(rack, OKEY) or winning_pairs(rack, OKEY))


def is_classic_meld(notation):
    return wins(parse_tiles(f"{notation} {REST_OF_RACK[len(parse_tiles(notation))]}"))


def opens(notation):
    groups = parse_groups(notation)
    melds = [read_series(group, OKEY) for group in groups]
    if all(melds):
        return sum(meld.value for meld in melds) >= 101
    return len(groups) >= 5 and all(read_pair(group, OKEY) for group in groups)


JUDGES = {
    "meld": is_classic_meld,
    "yuzbir-meld": lambda notation: bool(read_series(parse_tiles(notation), OKEY)),
    "pair": lambda notation: bool(read_pair(parse_tiles(notation), OKEY)),
    "win": lambda notation: wins(parse_tiles(notation)),
    "opening": opens,
}


def test_the_engine_agrees_with_every_example():
    page = render_to_string("rules/guide.html")
    examples = re.findall(r'data-claim="(not-)?([\w-]+)" data-notation="([\w ]+)"', page)

    assert {claim for _, claim, _ in examples} == set(JUDGES)
    for negated, claim, notation in examples:
        assert JUDGES[claim](notation) is not bool(negated), (claim, notation)


def test_the_sums_under_the_openings_are_right():
    page = render_to_string("rules/yuzbir.html")
    sums = re.findall(r'data-notation="([\w ]+)">\s.*\s*<figcaption>([\d +]+) = (\d+)', page)

    assert len(sums) == 2
    for notation, terms, total in sums:
        values = [read_series(group, OKEY).value for group in parse_groups(notation)]
        assert (terms, int(total)) == (" + ".join(map(str, values)), sum(values))


def test_a_screen_reader_hears_each_group():
    labels = re.findall(r'aria-label="([^"]+)"', tiles(Context(), "r1f1 b5l13", okey="b5"))

    assert labels == ["red 1, false joker", "okey, black 13"]


@pytest.mark.django_db
@pytest.mark.parametrize("language", ["en", "tr"])
def test_the_guide_teaches_each_switch(client, language):
    page = html.unescape(client.get("/rules/", headers={"accept-language": language}).text)

    switches = [d.option for d in (*DECLARED, NO_CLOCK) if d.option.section is Section.SWITCHES]
    assert len(switches) == 17  # katlamalı, strict and the işlek penalty among them
    with translation.override(language):
        for words in (text for o in switches for text in (o.label, o.sentence, o.example)):
            assert words
            assert translation.gettext(words) in page
