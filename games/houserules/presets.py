"""The rule sets that every site has. They are ordinary flows, checked like any other."""

from msgspec import Struct

from games.houserules.flow import Rule
from games.houserules.validation import read_rules
from games.okey.rules import GameType
from games.okey.translatable import N_


class Preset(Struct, frozen=True):
    rule: Rule
    summary: str
    variant: str  # the game that it is meant for: "classic", "yuzbir", or "" for both


def _preset(name: str, summary: str, variant: str, *steps: tuple[str, dict[str, object]]) -> Preset:
    flow = [{"id": n, "type": type_, "params": p} for n, (type_, p) in enumerate(steps, 1)]
    return Preset(read_rules([{"name": name, "flow": flow}])[0], summary, variant)


# Switches do the same, so these are not offered. Links and programs may still name them.
REPLACED_BY_SWITCHES = ("opening-discard", "open-at-51")


def _okey_discard(variant: str, penalty: int) -> Preset:
    return _preset(
        N_("Discarding the okey costs points"),
        N_("Whoever throws away an okey loses 2 points."),
        variant,
        ("on-tile-discarded", {}),
        ("has-okey", {"tiles": "{1.tile}"}),
        ("only-if", {"condition": "{2.result}"}),
        ("add-points", {"players": "{1.player}", "amount": penalty}),
    )


PRESETS = {
    "okey-discard": _okey_discard("classic", -2),
    "opening-discard": _preset(
        N_("The discard that opens your neighbour"),
        N_("If they open with your tile, you get 10 times its number; 20 times for pairs."),
        "yuzbir",
        ("on-open", {}),
        ("sum-tiles", {"tiles": "{1.left-tile}"}),
        ("pick-number", {"condition": "{1.with-pairs}", "then": 20, "otherwise": 10}),
        ("calculate", {"a": "{2.value}", "op": "*", "b": "{3.value}"}),
        ("neighbour", {"of": "{1.player}", "side": "left"}),
        ("add-points", {"players": "{5.players}", "amount": "{4.value}"}),
    ),
    "renkli": _preset(
        N_("Renkli: the gösterge’s colour multiplies"),
        N_("A blue gösterge counts the round twice, green/yellow 3 times, red 4 and black 5."),
        "",
        ("on-round-end", {}),
        ("colour-value", {"tiles": "{1.gosterge}", "red": 4, "blue": 2, "green": 3, "black": 5}),
        ("all-players", {}),
        ("multiply-round-score", {"players": "{3.players}", "factor": "{2.value}"}),
    ),
    "open-at-51": _preset(
        N_("Open at 51"),
        N_("Runs and sets worth 51 are enough to open."),
        "yuzbir",
        ("on-round-start", {}),
        ("set-opening-threshold", {"points": 51}),
    ),
    "pass-right": _preset(
        N_("Pass a tile to the right"),
        N_("Before play, everyone gives a tile of their choice to the next player."),
        "",
        ("on-round-start", {}),
        ("all-players", {}),
        (
            "choose-tiles",
            {"player": "{2.players}", "text": N_("Which tile do you pass to the right?")},
        ),
        ("pass-tiles", {"tiles": "{3.tiles}", "side": "right"}),
    ),
    "double-or-nothing": _preset(
        N_("The winner may double, if they dare"),
        N_("Double or nothing, on the colour of the stock’s next tile."),
        "",
        ("on-round-end", {}),
        ("next-in-stock", {}),
        ("count-tiles", {"tiles": "{2.tile}"}),
        ("compare", {"a": "{3.value}", "op": ">", "b": 0}),
        ("only-if", {"condition": "{4.result}"}),
        (
            "confirm",
            {
                "player": "{1.winner}",
                "text": N_(
                    "Double or nothing? If the next tile of the stock is red or black "
                    "your score doubles; if not, it is lost."
                ),
            },
        ),
        ("only-if", {"condition": "{6.result}"}),
        ("show-tiles", {"tiles": "{2.tile}"}),
        ("colour-value", {"tiles": "{2.tile}", "red": 2, "blue": 0, "green": 0, "black": 2}),
        ("multiply-round-score", {"players": "{1.winner}", "factor": "{9.value}"}),
    ),
}

# The lowest total wins 101, so a penalty has the other sign there.
_YUZBIR_PRESETS = PRESETS | {"okey-discard": _okey_discard("yuzbir", 2)}


def preset_rule(code: str, game: GameType) -> Rule:
    return (_YUZBIR_PRESETS if game is GameType.YUZBIR else PRESETS)[code].rule
