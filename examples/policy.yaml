# Tarnwick University's policy. Every key is optional: see docs/policy.md.
extends: standard

# CS 491, CS 492 and so on are offerings of the topics entry, CS 490.
courseFamilies: { '49?': '490' }

# Placeholders that have no catalog entry, and need none.
exemptSubjects: [ADMN]

contactMinutes: { perCredit: 750 }

# The schedule's own word for a delivery mode.
codes:
  mode: { WEB: online-async }
