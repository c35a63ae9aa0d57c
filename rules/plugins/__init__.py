"""The one interface that plug-ins have, under every rule system."""

from .extension import Extension
from .views import AttackView, CreatureView, DamageView, MoveView, SaveView

__all__ = ["AttackView", "CreatureView", "DamageView", "Extension", "MoveView", "SaveView"]
