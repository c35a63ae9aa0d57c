"""The combat rules of the System Reference Document 3.5, on the shared d20 engine."""

from ..kernel.outcomes import import_folder
from . import book, ruleset  # noqa: F401

# Rules register as their modules load: all of them, whichever one a program imports first.
for _folder in ("attacks", "magic", "round", "afflictions", "feats", "monsters"):
    import_folder(f"{__name__}.{_folder}")

book.BOOK.offer_in_order(
    """
    aid_another first_aid use_skill move five_foot_step withdraw run charge stand_up drop_prone
    flight avoid bull_rush overrun feint draw_weapon draw_hidden_weapon light_torch load load_heavy
    open_door close_door grapple wrestle pin escape_grapple change_altitude
    jump_down attack opportunity_attack
    total_defence coup_de_grace opportunity_touch touch touch_friends power hold_charge
    maintain_spell cease_concentration dismiss_spell lower_spell_resistance ready readied_attack
    readied_move readied_power start_full_round finish_full_round sunder_weapon sunder_object
    turn_undead trip spring_attack awesome_blow trample swallow_whole climb_out break_free cut_web
    put_out_flames sever_head sear_stump swarm_attack stanch
    """
)

# The order in which the log names modifiers, and in which dice are rolled.
book.BOOK.run_in_order(
    """
    flat_footed dying regeneration unconscious massive_damage unarmed_attack opportunity_attack
    hardness concealment blind_fight incorporeal mirror_image gaze rock_catching
    held_charge spell_resistance will threat
    cast_spell experience_cost quickened_spell casting_defensively
    touch_attack shield_slung dexterity_denied uncanny_dodge fighting_defensively defending helpless
    improved_unarmed_strike pulled_blow charge grappling invisible squeezing aided cover reach
    buckler flanking higher_ground range_increment shooting_into_melee precise_shot
    deaf_caster long_casting turned panicked single_action break_off combat_reflexes
    """
)
