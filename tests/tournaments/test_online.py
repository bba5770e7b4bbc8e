from datetime import timedelta
from random import Random

import pytest
from django.urls import reverse
from django.utils import timezone
from msgspec.structs import replace

from accounts.models import Player
from accounts.signals import guest_left
from games.friends.models import Block
from games.models import Table
from games.okey.refusal import RefusedError
from games.okey.rules import GameType, Rules
from games.okey.score import Ending, Outcome
from games.storage import store
from games.storage.offline import submit_now
from games.table import rounds
from games.table.actions import Close, Leave, SetPause, Sit
from games.table.draft import Draft
from games.table.kinds import Kind
from games.table.options import Options
from games.table.state import PastRound, Stage, new_table
from games.tournaments import entries, organising, tables, tours
from games.tournaments.creating import Setup, create
from games.tournaments.models import Assignment
from games.tournaments.places import final_places
from games.tournaments.seating import seat
from tests.tournaments.nights import advance, let_the_clock_run

YUZBIR = Rules(GameType.YUZBIR)


@pytest.fixture
def players(db):
    return [Player.objects.create_user(f"oyuncu{number}") for number in range(9)]


@pytest.fixture
def started(players):
    def start(count=8, rounds=1, **setup):
        options = Options(YUZBIR, rounds=rounds)
        tournament = create(Setup("Cuma", options, **{"interval_ms": 0} | setup), players[0])
        for player in players[:count]:
            entries.join(tournament.id, player)
        organising.start(tournament.id, players[0])
        return tournament

    return start


def person_at(match):
    return match.assignments.first().entrant.player


def test_tables_that_nobody_comes_to_or_that_are_closed_do_not_hold_up_the_tour(started):
    tournament = started(tours=1)
    first, second = advance(tournament)
    submit_now(first.table_id, Leave(person_at(first).public_id))
    played = let_the_clock_run(first.table_id)
    submit_now(second.table_id, Close())

    first, second = advance(tournament)

    assert (first.totals, second.totals) == (list(played.totals), None)
    assert tournament.stage == "over"
    assert len(final_places(tournament)) == 8


def test_two_workers_seat_a_tour_once_even_after_a_crash_half_way(started):
    tournament = started()
    (one,), (other,) = tours.due_tours(), tours.due_tours()
    tours.store_seating(one, seat(one.field, Random(1)))
    seen_by_both = tours.unopened_matches()
    tables.open_table(tours.unopened_matches()[0])
    tours.store_seating(other, seat(other.field, Random(2)))

    advance(tournament)
    for match in seen_by_both:
        tables.open_table(match)

    assert (tournament.tour, Table.objects.count(), Assignment.objects.count()) == (1, 2, 8)


def test_late_entry_withdrawal_and_a_pause(started, players):
    tournament = started(tours=2)
    matches = advance(tournament)
    entries.join(tournament.id, players[8])
    entries.leave(tournament.id, players[1])
    assert {player for player, _ in tables.awaited()} == {p.pk for p in players[:8]} - {
        players[1].pk
    }
    organising.set_paused(tournament.id, players[0], paused=True)
    for match in matches:
        organising.correct(match, players[0], [1, 2, 3, 4])
    advance(tournament)
    assert tournament.tour == 1

    organising.set_paused(tournament.id, players[0], paused=False)
    advance(tournament)

    assert {player for player, _ in tables.awaited()} == {p.pk for p in players} - {players[1].pk}
    with pytest.raises(RefusedError, match="no more entries"):
        entries.join(tournament.id, players[1])


def test_those_who_have_blocked_each_other_are_kept_apart(started, players):
    tournament = started()
    (unblocked,) = tours.due_tours()
    one, other = (tournament.entrants.get(pk=pk) for (pk,) in unblocked.field.parties[:2])
    Block.objects.create(player=one.player, blocked=other.player)

    advance(tournament)

    assert one.assignments.get().match != other.assignments.get().match


def test_an_admin_renames_and_deletes_it(started, boss):
    tournament = started()
    advance(tournament)
    page = f"/admin/tournaments/tournament/{tournament.id}/"

    boss.post(f"{page}change/", {"name": "Salı"})
    assert "Salı" in boss.get("/admin/tournaments/tournament/?q=SALI").text
    boss.post(f"{page}delete/", {"post": "yes"})
    assert boss.get(tournament.get_absolute_url()).status_code == 404


def test_it_starts_by_itself_at_its_time(players, wait):
    tournament = create(Setup("Cuma", starts_at=timezone.now() + timedelta(hours=1)), players[0])
    for player in players[:3]:
        entries.join(tournament.id, player)
    assert advance(tournament) == []
    wait(hours=1)
    assert len(advance(tournament)) == 1


def test_seats_are_fixed_and_a_lone_player_cannot_pause_for_ever(started):
    (match,) = advance(started(2))
    assigned = match.assignments.first()
    person = assigned.entrant.player.public_id
    submit_now(match.table_id, Leave(person))
    table = submit_now(match.table_id, Sit(person, (assigned.seat + 1) % 4))
    assert table.seat_of(person) == assigned.seat

    let_the_clock_run(match.table_id, lambda table: table.stage is Stage.PLAYING)

    assert submit_now(match.table_id, SetPause(person, True)).pause.until is not None


def test_a_duplicate_round_is_shown_only_when_every_table_has_finished_it(started, client):
    tournament = started(rounds=2, duplicate=True)
    first, second = advance(tournament)
    ahead = let_the_clock_run(first.table_id)
    advance(tournament)

    def answers(deal):
        pages = (reverse(name, args=(first.table_id, deal)) for name in ("replay", "book"))
        return [client.get(page).status_code for page in pages]

    assert answers(1) == answers(2) == [403, 404]
    assert store.load_round(first.table_id, 1) is None  # which the review reads
    page = client.get(tournament.get_absolute_url()).text
    assert str(first.table_id) not in page
    assert f">{ahead.totals[0]}<" not in page
    assert not ahead.options.spectators
    player = person_at(first)
    player.rounds_played.add(*first.table.results.all())
    assert str(first.table_id) not in client.get(player.get_absolute_url()).text

    let_the_clock_run(second.table_id, lambda table: table.stage is Stage.BREAK)
    assert (answers(1), answers(2)) == ([200, 200], [403, 404])
    assert let_the_clock_run(second.table_id).deal == ahead.deal
    assert answers(2) == [200, 200]
    assert str(first.table_id) in client.get(player.get_absolute_url()).text


def test_a_void_round_does_not_put_a_table_out_of_step():
    def next_deal(table, ending=None):
        if ending:
            past = PastRound(table.deal_number, table.round_number, (0,) * 4)
            ended = replace(table.current, outcome=Outcome(ending))
            table = replace(table, round=ended, history=(*table.history, past))
        draft = Draft(table, 0, Random())
        rounds.deal(draft, all_rateable=False)
        return draft.table

    first = next_deal(new_table(Options(YUZBIR, bots=3, kind=Kind(deal_seed="seed"))))
    again = next_deal(first, Ending.FOUR_PAIRS)
    second = next_deal(first, Ending.STOCK_OUT)

    assert len({first.deal, again.deal, second.deal}) == 3
    assert again.deal.starter == first.deal.starter == (second.deal.starter - 1) % 4
    assert next_deal(again, Ending.STOCK_OUT).deal == second.deal


def test_a_guest_who_signs_in_keeps_their_entry(started, players):
    tournament = started(4)

    guest_left.send(Player, guest=players[0], successor=players[8])

    tournament.refresh_from_db()
    assert tournament.organiser == players[8]
    assert {e.player for e in tournament.entrants.all()} == {*players[1:4], players[8]}
