"""What spells leave on the map: walls, things, wards, winds and summoned creatures."""
