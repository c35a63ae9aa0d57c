# What renews the pools and features that any sheet may name, built from a class or written out.
# A sheet's own `renews` comes first. Whatever is not here comes back with a Long Rest.
rage: {short_rest: 1}
relentless_rages: short_rest
channel divinity: {short_rest: 1}
paladin's channel divinity: {short_rest: 1}
wild shape: {short_rest: 1}
second_wind: {short_rest: 1}
action_surge: short_rest
focus: short_rest
fate: fight
