# The entries of stat blocks that cannot matter in a fight, with the reason. `Creature/Entry` is
# that creature's alone.
Amphibious: nobody drowns in a water cell
Beast of Burden: about loads
Celestial Restoration: it comes back days later
Coven Magic: rituals and divinations
Demonic Restoration: it comes back on another plane
Destroy Metal: only unattended objects
Diabolical Restoration: it comes back on another plane
Divine Awareness: about lies
Eldritch Restoration: it comes back days later
Elemental Restoration: it comes back days later
Ephemeral: it has nothing to carry
Ethereal Sight: nothing reaches from one plane to the other
Exalted Restoration: it comes back on another plane
Fiendish Restoration: it comes back days later, or on another plane
Forbiddance: no cell is a residence; a scenario walls one off
Heart Sight: reads feelings
Hellish Restoration: it comes back days later
Hold Breath: longer than any fight
Ice Walk: no ground is ice, and these dragons fly over difficult terrain
Illusory Appearance: a disguise, worn before the fight
Incubus Form: takes a Long Rest
Inscrutable: against scrying and Insight
Iron Scent: finds metal
Limited Amphibiousness: takes hours
Mimicry: imitates sounds
Nightmare Haunting: falls on a sleeper, from another plane
Probing Telepathy: reads desires
Read Thoughts: reads thoughts
Sense Magic: finds magic
Shark Telepathy: the scenario says whose side the sharks are on
Shielded Mind: against telepathy
Shriek: an alarm; the scenario says who arrives
Soul Bag: only serves Nightmare Haunting
Speak with Beasts and Plants: talk
Spell Storing: empty as printed; a scenario adds the stored spell under `spells`
Spirit Jar: it comes back days later
Succubus Form: takes a Long Rest
Telepathic Bond: talk
Training: one skill, which the game master picks
Treasure Sense: finds gems
Troll Spawn: takes a day
Undead Restoration: it comes back a day later
Vampiric Connection: talk
Wishes: granted to a petitioner, at the game master's word
Archmage/Mage Armor: already in its armour class
Archmage/Mind Blank: already in its immunities
Mage/Mage Armor: already in its armour class
Doppelganger/Shape-Shift: a disguise that changes no figure
Night Hag/Shape-Shift: a disguise that changes no figure
Mimic/Shape-Shift: it fights in its object form, which loses nothing
Succubus/Shape-Shift: a disguise that only costs it its wings
Giant Octopus/Water Breathing: it holds its breath for an hour
Gray Ooze/Amorphous: a Medium creature fits every cell
Octopus/Compression: a Small creature fits every cell
Shadow/Amorphous: a Medium creature fits every cell
