"""The coach, the solver and the review. Help is noted on the game before the player gets it."""

from dataclasses import replace

from osmosis.analysis import review as reviews
from osmosis.analysis import solver
from osmosis.analysis.analyst import Hint, Solution
from osmosis.analysis.effort import review_efforts
from osmosis.play.commands import note_help, note_hint
from osmosis.play.learn import guidance
from osmosis.play.operations.table import GAME, Call, Reads, operation
from osmosis.play.practice import looking_back
from osmosis.play.replies import ReviewReply, game_reply, review_reply
from osmosis.play.rows import UNJUDGED


@operation(GAME, "POST games/{id}/hint", is_slow=True)
def hint(call: Call, id: str, version: int | None = None) -> Hint:
    """A move and its reason, from the cards seen."""
    doc = call.game(id, version)
    advice = guidance.hint(doc.exercise, doc.game(), call.effort)
    if advice.move:
        call.save(note_hint(doc))
    return advice


@operation(GAME, "POST games/{id}/solution", is_slow=True)
def solution(call: Call, id: str, version: int | None = None) -> Solution:
    """Whether the game can still be won, and how. This looks at the hidden cards."""
    call.save(note_help(doc := call.game(id, version)))
    game = doc.game()
    return solver.solve(game, solver.budget_for(game.rule_set, call.effort))


@operation(GAME, "POST games/{id}/review", is_slow=True)
def review(call: Call, id: str, as_decided: bool = False, step: int = 0) -> ReviewReply:
    """Reviews the moves now played or, if asked, those that the game's result rests on.

    While the outcome is unknown, a greater `step` searches harder, up to the reply's `last_step`.
    """
    efforts = review_efforts(call.effort) if call.works_on else (call.effort,)
    last_step = len(efforts) - 1
    call.save(note_help(doc := call.game(id)))
    shown = looking_back(doc, as_decided)
    found = reviews.review(shown.game(), efforts[max(0, min(step, last_step))])
    return review_reply(found, game_reply(shown), last_step)


@operation(Reads(groups=(UNJUDGED,), most=3), is_slow=True)
def judge(call: Call) -> int:
    """Finds out whether some lost deals could have been won, and says how many it looked at."""
    for doc in call.group(UNJUDGED):
        game = doc.dealt()
        budget = solver.budget_for(game.rule_set, call.effort)
        verdict = solver.verdict_of(game.rule_set, game.position, budget)
        call.save(replace(doc, verdict=verdict.value))
    return len(call.changed)
