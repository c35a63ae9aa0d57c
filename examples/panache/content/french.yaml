creatures: {Musketeer: Mousquetaire, Wit: Bel esprit, Guard: Garde, Captain: Capitaine}
things: {Rapier: Rapière, Cane: Canne, Sword: Épée, Quip: Trait d'esprit}
prose: {A quarrel at the tavern: Une querelle à la taverne}
