"""The fields of the dnd5e system's documents, after its `module/data`, in every version.

A field is read as some kind of value, or is idle. Any other that holds something is listed.
"""

from .fields import FLAG, FORMULA, IDLE, NUMBER, RAW, TEXT, UNPLAYED, WORDS, Schema

_MOVEMENT = "movement.{walk,burrow,climb,fly,swim}"
_SENSES = (
    "senses.{blindsight,darkvision,tremorsense,truesight} "
    "senses.ranges.{blindsight,darkvision,tremorsense,truesight}"
)
_BOOKKEEPING = "_key _stats img sort folder ownership permission"


def _under(prefix: str, paths: str) -> str:
    return " ".join(f"{prefix}.{each}" for each in paths.split())


def _schema(outer: dict[str, str], system: dict[str, str]) -> Schema:
    return Schema(
        {
            kind: f"{outer.get(kind, '')} {_under('system', system.get(kind, ''))}"
            for kind in outer | system
        }
    )


ACTOR = _schema(
    {
        TEXT: "name type _stats.systemVersion",
        RAW: "items effects",
        FLAG: "flags.dnd5e.{initiativeAlert,jackOfAllTrades,diamondSoul,remarkableAthlete}",
        NUMBER: "flags.dnd5e.weaponCriticalThreshold",
        UNPLAYED: """flags.dnd5e.{elvenAccuracy,halflingLucky,halflingNimbleness,reliableTalent}
            flags.dnd5e.{spellCriticalThreshold,meleeCriticalDamageDice,enhancedDualWielding}""",
        IDLE: f"{_BOOKKEEPING} _id _stats.* prototypeToken token flags flags.* flags.dnd5e.*",
    },
    {
        NUMBER: """abilities.*.{value,proficient,save.roll.mode} skills.*.value
            attributes.{hp.max,hp.value,ac.flat,ac.value,init.roll.mode,spell.level}
            details.{cr,level,spellLevel} resources.*.max spells.*.{value,override}""",
        FORMULA: f"""abilities.*.bonuses.{{save,check}} skills.*.bonuses.{{check,passive}}
            attributes.{{movement,init}}.bonus {_under("attributes", _MOVEMENT)}
            {_under("attributes", _SENSES)} attributes.ac.{{formula,bonus,min}}
            attributes.hp.{{formula,bonuses.level,bonuses.overall}}
            bonuses.{{mwak,rwak,msak,rsak}}.{{attack,damage}}
            bonuses.abilities.{{save,check,skill}} bonuses.spell.dc""",
        TEXT: """skills.*.ability attributes.{ac.calc,init.ability,spellcasting}
            attributes.{movement.units,senses.units,speed.value,speed.special} source.rules
            details.type details.type.{value,subtype,swarm,custom} traits.{size,senses}
            traits.{dr,di,dv,ci}.custom""",
        FLAG: "attributes.movement.hover resources.lair.inside",
        WORDS: """traits.{dr,di,dv,ci}.{value,bypasses} traits.weaponProf.{value,mastery.value}""",
        # A creature joins the fight rested, so what it has spent is idle.
        IDLE: """currency tools bastion favorites source source.* identifier
            abilities.*.{max,min,mod,save,dc,prof,saveBonus,checkBonus,save.value}
            skills.*.{mod,passive,prof,total,bonus}
            attributes.{attunement,hd,death,inspiration,loyalty,price,encumbrance,prof,spelldc}
            attributes.{hp.min,concentration.limit,init.mod,init.total,init.prof,ac.base}
            details.{biography,alignment,race,background,originalClass,xp,appearance,trait,ideal}
            details.{bond,flaw,gender,eyes,height,faith,hair,skin,age,weight,environment,source}
            details.{habitat,treasure} traits.{languages,armorProf,toolProf,important}
            traits.weaponProf.custom spells.*.{max,level}
            resources.*.{value,spent,sr,lr,label} resources.lair.{value,initiative}""",
    },
)

_PART = "{damage.base,damage.versatile,activities.*.damage.parts.*,activities.*.healing}"


def _here_or_in_an_activity(paths: str) -> str:
    return f"{paths} {_under('activities.*', paths)}"


ITEM = _schema(
    {
        TEXT: "_id name type flags.dnd5e.{cachedFor,sourceId} flags.core.sourceId"
        " _stats.compendiumSource",
        RAW: "effects flags.dnd5e.last",
        WORDS: "flags.dnd5e.riders.{effect,activity}",
        IDLE: f"{_BOOKKEEPING} _stats.* flags flags.* flags.{{dnd5e,core}}.* flags.dnd5e.riders.*",
    },
    {
        NUMBER: f"""levels level proficient prepared quantity armor.{{value,dex}}
            {_PART}.{{number,denomination}} recharge.value activation.cost save.dc consume.amount
            critical.threshold activities.*.visibility.level.{{min,max}}
            activities.*.{{sort,attack.critical.threshold}}""",
        FORMULA: f"""{_PART}.{{bonus,custom.formula}} damage.versatile magicalBonus damageBonus
            armor.magicalBonus attackBonus attack.bonus formula critical.damage {_MOVEMENT}
            {_SENSES} range.{{long,reach}} target.{{value,width}}
            activities.*.{{attack.bonus,save.dc.formula,check.dc.formula,roll.formula}}
            activities.*.{{damage.critical.bonus,consumption.targets.*.value}} """
        + _here_or_in_an_activity(
            """uses.max uses.recovery.*.formula activation.value duration.value range.value
            target.affects.count target.template.{count,size,width,height}"""
        ),
        TEXT: """description.value identifier rarity attunement mastery method ability actionType
            type type.{value,baseItem,subtype,swarm,custom} weaponType consumableType armor.type
            baseItem hitDice hd.denomination spellcasting spellcasting.{progression,ability}
            preparation.mode save.{ability,scaling} consume.{type,target} uses.{per,recovery}
            target.{units,type} movement.units senses.units source.rules classIdentifier
            sourceClass damage.parts.*.* requirements
            activities.*.{flags.dnd5e.dependentOn,_id,type,name,damage.onSave,spell.uuid,effects.*._id}
            activities.*.attack.{ability,type.value,type.classification}
            activities.*.{save,check}.dc.calculation activities.*.check.ability
            activities.*.consumption.targets.*.{type,target} """
        + _here_or_in_an_activity(
            """uses.recovery.*.period activation.{type,condition} duration.{units,special}
            range.{units,special} target.affects.{type,special} target.template.{type,units}"""
        ),
        FLAG: f"""equipped attuned stealth attack.flat preparation.prepared movement.hover
            {_PART}.custom.enabled target.affects.choice
            activities.*.visibility.{{requireAttunement,requireMagic}}
            activities.*.{{attack.flat,damage.includeBase,target.affects.choice}}
            activities.*.{{activation,range,target,duration}}.override""",
        WORDS: f"properties {_PART}.types activities.*.{{save.ability,check.associated}}",
        RAW: "advancement",
        # What summons, transforms, enchants or casts is accounted for by its activity's type.
        IDLE: f"""description.{{chat,unidentified}} source source.* unidentified identified
            container weight price currency capacity chatFlavor hp speed cover crewed crew
            strength school materials components scaling prerequisites enchant summons
            startingEquipment wealth primaryAbility hitDiceUsed hd.{{spent,additional}} saves skills
            spellcasting.preparation sourceItem ammunition bonus damage.{{value,replace}}
            recharge.charged consume.scale type.label
            {_PART}.scaling activities.*.{{flags,flags.*,flags.dnd5e.*}}
            activities.*.{{img,description,appliedEffects}}
            activities.*.{{bonuses,creatureSizes,creatureTypes,match,profiles,summon,tempHP}}
            activities.*.{{enchant,restrictions,settings,transform,activity,spell.*}}
            activities.*.visibility.{{identifier,requireIdentification}}
            activities.*.{{effects.*.*,roll.*,damage.critical.allow}}
            activities.*.consumption.{{scaling,spellSlot,targets.*.scaling}} """
        + _here_or_in_an_activity(
            """uses.{spent,value,prompt,autoDestroy,recovery.*.type} duration.concentration
            target.{prompt,template.contiguous,template.stationary}"""
        ),
    },
)

EFFECT = Schema(
    {
        TEXT: "_id name label type origin duration.units flags.dnd5e.type"
        " {changes,system.changes}.*.{key,mode,type}",
        NUMBER: "duration.{seconds,rounds,turns,value} {changes,system.changes}.*.priority",
        RAW: "{changes,system.changes}.*.value",
        FLAG: "disabled transfer",
        WORDS: "statuses",
        IDLE: f"{_BOOKKEEPING} icon tint description flags flags.* flags.dnd5e.* duration.*"
        " start showIcon system.magical {changes,system.changes}.*.{phase,_id}",
    }
)
