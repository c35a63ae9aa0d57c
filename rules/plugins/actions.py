"""What an adapter's features and verbs do with a plug-in's rule, alike in every engine."""

from __future__ import annotations

from ..kernel.decisions.options import (
    ROLE_DEFEND,
    ROLE_SUPPORT,
    ROLE_VARIES,
    TARGET,
    Menu,
    Preview,
    Question,
    Verb,
    add_for_payers,
    item_of,
    payer_of,
    target_of,
    verb_of,
    with_payer,
)
from ..kernel.decisions.sandbox import Sandbox
from ..kernel.harm import BaseHarm
from ..kernel.state.common import ACTIONS, ALLEGIANCE, BONUS_ACTIONS, FREE, ROUND_CHOICES
from ..kernel.state.fight import Fight
from ..kernel.state.scenario import Creature
from ..loading.data.names import fold
from .handlers import Call, Handler
from .previews import Trial, changed
from .views import AttackView, CreatureView, DamageView, MoveView

_MOST_TRIED = 8  # targets, the nearest, for an option that is not aimed yet
_PATIENCE = 40  # choices for each creature in a round: the engine stops a loop at 100
_NO_QUESTION = Question(TARGET, "")


def allows(handler: Handler, fight: Fight, actor: Creature, other: Creature) -> bool:
    """Of a creature that the engine lets it single out."""
    if handler.settings["target"] == "self":
        if other is not actor:
            return False
    elif not fight.within(actor, other, handler.settings["range"]):
        return False
    call = Call(handler, fight, actor, other)
    return handler.admits(call, CreatureView(call, actor), CreatureView(call, other))


def perform(handler: Handler, fight: Fight, actor: Creature, other: Creature, *more: int) -> None:
    call = Call(handler, fight, actor, other)
    handler.carry_out("effect", call, CreatureView(call, actor), CreatureView(call, other), *more)


def subject(handler: Handler, fight: Fight, actor: Creature, trigger: Question) -> Creature | None:
    """Whom a reaction is aimed at; None unless the right creatures set it off."""
    when, cause = handler.settings["when"], fight.actors[trigger.source]
    victim = fight.actors[trigger.target] if trigger.target >= 0 else None
    if fight.are_allies(actor, cause):
        return None
    if when == "ally_attacked":
        if victim is None or victim is actor or not fight.are_allies(actor, victim):
            return None
    elif when in ("attacked", "damaged") and victim is not actor:
        return None
    return {"enemy": cause, "ally": victim, "self": actor}[handler.settings["target"]]


def foresee_action(
    handler: Handler, verb: Verb, fight: Fight, actor: Creature, option: int, preview: Preview
) -> None:
    """Until it is aimed, on its best target. One that loops stops seeming worth it."""
    aims = Menu()
    if target_of(option) >= 0:
        aims.add(option)
    else:
        verb.list_targets(fight, actor, option, aims)
    targets = [fight.actors[target_of(each)] for each in _listed(aims)]
    choices = fight.numbers[ROUND_CHOICES + fight.get(actor, ALLEGIANCE)]
    if not targets or choices > _PATIENCE * len(fight.creatures):
        return
    nearest = sorted(targets, key=lambda other: fight.distance(actor, other))[:_MOST_TRIED]
    max((_tried(handler, fight, actor, other) for other in nearest), key=Trial.merit).describe(
        preview
    )
    if preview.role == ROLE_SUPPORT and handler.settings["when"] in ("attacked", "ally_attacked"):
        preview.role = ROLE_DEFEND


def foresee_outcome(
    handler: Handler,
    fight: Fight,
    user: Creature,
    target: Creature,
    amount: int,
    chance: float,
    preview: Preview,
) -> None:
    victim = target if handler.settings["hostile"] and target is not user else None
    _tried(handler, fight, user, target, amount).add_to(preview, chance, victim)


def _tried(handler: Handler, fight: Fight, actor: Creature, other: Creature, *more: int) -> Trial:
    def deed(sandbox: Fight) -> None:
        perform(handler, sandbox, actor, other, *more)

    return Trial(handler.extension, fight, actor, other, (handler, more), deed)


def foresee_attack(attack: AttackView, damage_type: int, preview: Preview) -> None:
    """What the engine's estimate of an attack lacks: an `after`, and a damage rule's `change`."""
    call, hits = attack._call, preview.chance
    handler, dealt = call.handler, round(preview.damage / hits) if hits > 0.0 else 0
    preview.damage = changed(call, preview.damage, hits, damage_type)
    if "after" not in handler.parts or (handler.style and not attack._styles & handler.style):
        return
    for hit, chance in ((True, hits), (False, 1.0 - hits)):

        def deed(sandbox: Fight, hit: bool = hit) -> None:
            again = Call(handler, sandbox, call.source, call.target)
            if handler.kind == "attack":
                handler.act("after", attack._ending(again, hit))
            elif hit and dealt:
                handler.act("after", DamageView(again, damage_type, dealt))

        key = handler, attack.weapon, attack._styles, attack.reaction, dealt, hit
        trial = Trial(handler.extension, call.fight, call.source, call.target, key, deed)
        trial.add_to(preview, chance)


def change_harm(
    handler: Handler, fight: Fight, source: Creature, target: Creature, harm: BaseHarm
) -> None:
    if (amount := harm.amount()) > 0:
        view = DamageView(Call(handler, fight, source, target), harm.damage_type, amount)
        harm.become(handler.rule, amount + handler.amount("change", view, amount))


def follow_harm(
    handler: Handler, fight: Fight, source: Creature, target: Creature, harm: BaseHarm
) -> None:
    if harm.amount() > 0:
        call = Call(handler, fight, source, target)
        handler.act("after", DamageView(call, harm.damage_type, harm.amount()))


def change_speed(handler: Handler, fight: Fight, mover: Creature, cells: int) -> int:
    view = MoveView(Call(handler, fight, mover, mover), fight.cell(mover), False)
    return max(0, cells + handler.amount("speed", view, cells))


def follow_step(
    handler: Handler, fight: Fight, mover: Creature, came_from: int, forced: bool
) -> None:
    handler.act("after", MoveView(Call(handler, fight, mover, mover), came_from, forced))


def concerns(handler: Handler, verb: Verb) -> bool:
    """Whether a cost rule may bear on a kind of option. Those that use powers vary in role."""
    action = handler.settings["action"]
    return verb.rule.id == action if action else verb.role == ROLE_VARIES


def rested(fight: Fight, creature: Creature) -> Sandbox:
    """Where it could pay for anything."""
    sandbox = Sandbox(fight)
    sandbox.set(creature, ACTIONS, 1)
    sandbox.set(creature, BONUS_ACTIONS, 1)
    return sandbox


def reprice(
    handler: Handler, fight: Fight, actor: Creature, menu: Menu, offers: Menu, payers: int
) -> None:
    """Put on the menu, at the new cost, the `offers` of a `rested` creature that the rule names."""
    call, power = Call(handler, fight, actor, actor), handler.settings["power"]
    verbs = fight.rules.catalog.verbs
    usual = _listed(offers)
    repriced = []
    for option in dict.fromkeys(with_payer(each, FREE) for each in usual):
        verb = verbs[verb_of(option)]
        item = verb.item_name(actor, _NO_QUESTION, option) if item_of(option) >= 0 else ""
        if not power or fold(item) == fold(power):
            if handler.admits(call, CreatureView(call, actor), item):
                repriced.append(option)
    listed = _listed(menu)
    menu.count = 0
    for option in listed:
        # Such as the next attack of a routine, which is paid for already.
        is_apart = option not in usual and payer_of(option) != call.engine.costs["action"]
        if is_apart or with_payer(option, FREE) not in repriced:
            menu.add(option)
    kept = [with_payer(option, FREE) for option in _listed(menu)]
    for option in repriced:
        if option not in kept:
            add_for_payers(menu, option, payers)


def _listed(menu: Menu) -> list[int]:
    return [menu.options[place] for place in range(menu.count)]
