# Limits only tighten: `gauntlet ratchet --metric NAME --value N`.
metrics:
  crap_ceiling:
    direction: max # may only fall; a `min` floor may only rise
    value: 30
