create-undead:
  name: Create Undead
  level: 6
  range: 10 ft
  effects: {summon: ghoul, count: 3, count_per_level: 1, own_initiative: yes}
  tags: [necromancy, beforehand, slow_to_cast]

create-undead-ghasts:
  from: create-undead
  name: Create Undead (ghasts)
  level: 8
  effects: {summon: ghast, count: 2, count_per_level: 1, own_initiative: yes}

create-undead-wights:
  from: create-undead
  name: Create Undead (wights)
  level: 8
  effects: {summon: wight, count: 2, count_per_level: 1, own_initiative: yes}

create-undead-mummies:
  from: create-undead
  name: Create Undead (mummies)
  level: 9
  effects: {summon: mummy, count: 2, own_initiative: yes}
