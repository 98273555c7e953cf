"""The coach, the solver and the review. Help is noted on the game before the player gets it."""

from osmosis.analysis import review as reviews
from osmosis.analysis import solver
from osmosis.analysis.analyst import Hint, Solution
from osmosis.analysis.effort import EFFORT, LAST_STEP, REVIEW_STEPS
from osmosis.analysis.losses import loss_of
from osmosis.analysis.timeline import timeline
from osmosis.engine.errors import BadInput
from osmosis.play.commands import note_help, note_hint
from osmosis.play.learn import guidance
from osmosis.play.operations.table import GAME, Call, Reads, operation
from osmosis.play.practice import looking_back
from osmosis.play.replies import ReviewReply, game_reply, review_reply
from osmosis.play.results import judged
from osmosis.play.rows import UNJUDGED


@operation(GAME, "POST games/{id}/hint", is_slow=True)
def hint(call: Call, id: str, version: int | None = None) -> Hint:
    """A move and its reason, from the cards seen."""
    doc = call.game(id, version)
    advice = guidance.hint(doc.exercise, doc.game())
    if advice.move:
        call.save(note_hint(doc))
    return advice


@operation(GAME, "POST games/{id}/solution", is_slow=True)
def solution(call: Call, id: str, version: int | None = None) -> Solution:
    """Whether the game can still be won, and how. This looks at the hidden cards."""
    call.save(note_help(doc := call.game(id, version)))
    game = doc.game()
    return solver.solve(game, solver.budget_for(game.rule_set, EFFORT))


@operation(GAME, "POST games/{id}/review", is_slow=True)
def review(call: Call, id: str, as_decided: bool = False, step: int = 0) -> ReviewReply:
    """Reviews the moves now played or, if asked, those that the game's result rests on. Each
    `step` searches for longer."""
    if not 0 <= step <= LAST_STEP:
        raise BadInput(f"'step' is not right: it must be from 0 to {LAST_STEP}")
    doc = note_help(call.game(id))
    shown = looking_back(doc, as_decided)
    found = reviews.review(game := shown.game(), REVIEW_STEPS[step])
    call.save(judged(doc, found) if as_decided else doc)
    next_step = step + 1 if step < LAST_STEP else None
    loss = None if game.is_won else loss_of(game, found)
    return review_reply(found, game_reply(shown), next_step, loss)


@operation(GAME, is_slow=True)
def moves_to_keep(call: Call, id: str, version: int | None = None) -> int | None:
    """How many moves stay when the losing one is taken back, or None if the deal was never
    winnable. Only moves that are known to be lost go, and the last one at least."""
    call.save(note_help(doc := call.game(id, version)))
    game = doc.game()
    budget = solver.budget_for(game.rule_set, EFFORT)
    winnable = (*timeline(game.rule_set, game.positions, budget)[:-1], False)
    return None if winnable[0] is False else winnable.index(False) - 1


@operation(Reads(games="id", same_deal=0, groups=(UNJUDGED,), most=1), is_slow=True)
def judge(call: Call, id: str | None = None) -> int:
    """Finds out why one unjudged game was lost, preferring the game `id`. Returns 1, or 0 if none
    was waiting."""
    for doc in sorted(call.group(UNJUDGED), key=lambda doc: doc.id != id)[:1]:
        call.save(judged(doc, reviews.review(looking_back(doc, True).game())))
    return len(call.changed)
