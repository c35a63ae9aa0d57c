"""The barbarian, fighter, monk, paladin, ranger and rogue."""
