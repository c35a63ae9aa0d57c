control-weather: takes ten minutes to cast, and more to change anything
gate: a portal for travel; what a creature called through it does is the game master's to decide
hallucinatory-terrain: takes ten minutes, and only changes how the land looks
mirage-arcane: takes ten minutes; draw the terrain that it makes on the map
move-earth: the ground takes ten minutes to move
planar-ally: takes ten minutes and a bargain; add the creature to the scenario
programmed-illusion: a scripted show, for the game master to judge
simulacrum: takes twelve hours; add the copy to the scenario, as a Construct with half the hit points
tsunami: takes a minute to cast, and is over six rounds later
unseen-servant: does chores, and cannot attack
zone-of-truth: only stops lies
