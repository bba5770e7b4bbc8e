from benchmarks.bots.fit_feeding import fit
from benchmarks.bots.tune import gains_in_deal, trial
from games.bots.feeding import TO_OPEN
from games.okey.rules import GameType, Rules

PARTNERS = Rules(GameType.YUZBIR, partners=True)


def test_a_weight_shows_a_gain_only_if_it_changes_the_play():
    def gain(text):
        return list(gains_in_deal(PARTNERS, dict([trial(text)]), "test", 0).values())

    assert gain("high_tile=0.2,0.2000001") == [0]
    assert gain("high_tile=0.2,1000")[0] != 0


def test_fitting_moves_the_weights_a_little():
    changes = [abs(new - old) for new, old in zip(fit(2)[False], TO_OPEN, strict=True)]

    assert 0 < max(changes) < 0.5
