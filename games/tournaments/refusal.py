from games.okey.refusal import Reason
from games.okey.translatable import N_


class TournamentRefusal(Reason):
    TOURNAMENT_NOT_FOUND = N_("There is no such tournament.")
    NOT_ALLOWED = N_("Only the organiser can do that.")
    ENTRIES_CLOSED = N_("This tournament takes no more entries.")
    TOURNAMENT_FULL = N_("A tournament has %(most)s entrants at most.")
    TOO_FEW_ENTRANTS = N_("A tournament needs at least two entrants.")
    TOO_MANY_TOURNAMENTS = N_("You have %(most)s unfinished tournaments. Finish or call off one.")
    TOURNAMENT_OVER = N_("This tournament is over.")
