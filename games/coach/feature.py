from games.coach.requests import ask_hint
from games.worker.feature import Feature

COACH = Feature(requests={"hint": ask_hint})
