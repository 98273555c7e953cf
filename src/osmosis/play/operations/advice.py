"""The coach, the solver and the review. Help is noted on the game before the player gets it."""

from dataclasses import replace

from osmosis.analysis import review as reviews
from osmosis.analysis import solver
from osmosis.analysis.analyst import Hint, Solution
from osmosis.analysis.effort import LAST_STEP, review_efforts
from osmosis.analysis.timeline import timeline
from osmosis.engine.errors import BadInput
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
    """Reviews the moves now played or, if asked, those that the game's result rests on. Each
    `step` searches for longer."""
    if not 0 <= step <= LAST_STEP:
        raise BadInput(f"'step' is not right: it must be from 0 to {LAST_STEP}")
    call.save(note_help(doc := call.game(id)))
    shown, efforts = looking_back(doc, as_decided), review_efforts(call.effort)
    found = reviews.review(shown.game(), efforts.get(step, call.effort))
    return review_reply(found, game_reply(shown), next((n for n in efforts if n > step), None))


@operation(GAME, is_slow=True)
def moves_to_keep(call: Call, id: str, version: int | None = None) -> int | None:
    """How many moves stay when the losing one is taken back, or None if the deal was never
    winnable. Only moves that are known to be lost go, and the last one at least."""
    call.save(note_help(doc := call.game(id, version)))
    game = doc.game()
    budget = solver.budget_for(game.rule_set, call.effort)
    winnable = (*timeline(game.rule_set, game.positions, budget)[:-1], False)
    return None if winnable[0] is False else winnable.index(False) - 1


@operation(Reads(groups=(UNJUDGED,), most=3), is_slow=True)
def judge(call: Call) -> int:
    """Finds out whether some lost deals could have been won, and says how many it looked at."""
    for doc in call.group(UNJUDGED):
        game = doc.dealt()
        budget = solver.budget_for(game.rule_set, call.effort)
        verdict = solver.verdict_of(game.rule_set, game.position, budget)
        call.save(replace(doc, verdict=verdict.value))
    return len(call.changed)
