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

# Days with no classes. The path of an iCalendar file works here too.
calendar:
  holidays: [2026-09-07, { start: 2026-11-25, end: 2026-11-27 }]

# Two checks that are off unless a policy asks for them.
rules: { F-6: warning, F-7: warning }
