"""Problems with rules, in the reader's language."""

from django.utils.translation import gettext

from games.houserules.problem import Problem


def what_is_wrong(problem: Problem) -> str:
    return gettext(problem.sentence) % problem.details


def with_its_place(problem: Problem) -> str:
    if problem.rule is None:
        return what_is_wrong(problem)
    if problem.action is None:
        sentence = gettext("Rule %(rule)s: %(problem)s")
    elif problem.param is None:
        sentence = gettext("Rule %(rule)s, action %(action)s: %(problem)s")
    else:
        sentence = gettext("Rule %(rule)s, action %(action)s, param “%(param)s”: %(problem)s")
    place = {"rule": problem.rule + 1, "action": problem.action, "param": problem.param}
    return sentence % {**place, "problem": what_is_wrong(problem)}
