"""Actions that ask players. Several players are asked one after another, in seat order."""

from games.houserules.actions.tiles import tiles_held
from games.houserules.choosing import least_useful
from games.houserules.scene import Scene
from games.houserules.schema import Catalogue, Kind, Output, Outputs, Param, Type
from games.houserules.state import Held, HeldTiles, Players, PromptKind, Question
from games.okey.translatable import N_
from games.okey.view import view_of

actions = Catalogue()

YES, NO = 0, 1
MAX_CHOSEN_TILES = 5
ASKED = Param(Type.PLAYERS, N_("Who is asked"))
QUESTION = Param(Type.TEXT, N_("Question"))


@actions.add(
    "confirm",
    Kind.PROMPT,
    N_("Ask yes or no"),
    N_("The answer is yes if all who are asked say so. No answer in time is a no."),
    sentence=N_("Ask %(player)s: %(text)s"),
    params={"player": ASKED, "text": QUESTION},
    outputs={"result": Output(Type.BOOLEAN, N_("the answer is yes"))},
)
def confirm(scene: Scene, player: Players, text: str) -> Outputs:
    answers = [scene.ask(Question(s, PromptKind.CONFIRM, text, (YES, NO), NO)) for s in player]
    return (bool(answers) and NO not in answers,)


@actions.add(
    "choose-tiles",
    Kind.PROMPT,
    N_("Ask for tiles"),
    N_(
        "Each player chooses from their own rack, or from the tiles given, but never another’s. "
        "No answer in time picks the least useful."
    ),
    sentence=N_("Ask %(player)s to choose a tile: %(text)s"),
    params={
        "player": ASKED,
        "text": QUESTION,
        "among": Param(
            Type.TILES,
            N_("To choose from"),
            optional=True,
            clause=N_("%(it)s The choice is among %(among)s."),
        ),
        "count": Param(
            Type.NUMBER,
            N_("How many each"),
            optional=True,
            least=1,
            most=MAX_CHOSEN_TILES,
            clause=N_("%(it)s Tiles to choose: %(count)s."),
        ),
    },
    outputs={"tiles": Output(Type.TILES, N_("the chosen tiles"), secret=True)},
)
def choose_tiles(
    scene: Scene, player: Players, text: str, among: HeldTiles | None = None, count: int = 1
) -> Outputs:
    count = max(0, min(count, MAX_CHOSEN_TILES))
    if among is None:
        among = tiles_held(scene.round, player)
    if not player:
        return (among[:count],)
    chosen: list[Held] = []
    for seat in player:
        offered = [held for held in among if held.seat in (seat, None)]
        for _ in range(min(count, len(offered))):
            tiles = tuple(held.tile for held in offered)
            # Among tiles that are not theirs, a default that suited the rack would betray it.
            own = all(held.seat == seat for held in offered)
            default = least_useful(view_of(scene.round, seat), tiles) if own else 0
            choice = scene.ask(Question(seat, PromptKind.TILE, text, tiles, default))
            chosen.append(offered.pop(choice))
    return (tuple(chosen),)


@actions.add(
    "choose-player",
    Kind.PROMPT,
    N_("Ask for a player"),
    N_("Each player chooses one of the players. No answer in time picks the first opponent."),
    sentence=N_("Ask %(player)s to choose a player from %(among)s: %(text)s"),
    params={"player": ASKED, "text": QUESTION, "among": Param(Type.PLAYERS, N_("To choose from"))},
    outputs={"players": Output(Type.PLAYERS, N_("the chosen player"))},
)
def choose_player(scene: Scene, player: Players, text: str, among: Players) -> Outputs:
    if not player or not among:
        return (among[:1],)
    chosen = set()
    for seat in player:
        # Whoever is chosen usually pays, and silence should not fine the player or their partner.
        side = scene.round.rules.side_of(seat)
        default = among.index(min(among, key=lambda other: (other == seat, other in side)))
        chosen.add(among[scene.ask(Question(seat, PromptKind.PLAYER, text, among, default))])
    return (tuple(sorted(chosen)),)
