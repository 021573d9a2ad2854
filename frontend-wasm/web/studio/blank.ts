// The scenario that "A new battle" starts from. Its kinds give someone who only draws a choice.

export const BLANK = `name = "A new battle"
rules_version = 2

[map]
width = 2400
height = 1600

# A kind starts from the built-in hare, and lists only what differs.
[kinds.archer]
attack = 4
attack_period = 1
shot = { spread = 4 }

[kinds.rider]
hp = 30
radius = 14
speed = 260
charge = { attack = 8 }

[kinds.giant]
hp = 400
attack = 7
radius = 40
speed = 110
`;
