import { CONSENT, INSTRUCTOR, OFFICER, PROGRAM, STANDING } from '../list/conditions.ts';
import { GRADE } from '../list/vocabulary.ts';
import { vocabulary } from '../text/phrases.ts';

const TERM = '(term|semester|quarter|session)';
const VARIANT =
  '(section~|offering~|version~|track~|option~|variant~|credit|contract~|designation|stream|discussion|component|cohort|edition|level|enrollment|registration|seat~|placement)';
const OTHER_COURSE = '[both|the] [later|advanced|subsequent|follow on] [course|courses] #course';
const LIMIT = '(cap|caps|limit|limits|ceiling|maximum|capacity|quota)';
const BEGUN =
  '(begun|begin|begins|started|start|starts|opened|opens|commenced|commence|commences|under way|underway|in session|in progress|closed|closes|ended|ends|over|met|meet)';
const CLASSES = `(${TERM}|classes|class|instruction|registration|lectures|enrollment|course|teaching|add [/] [drop])`;
const REMOVED =
  '(removed|dropped|eliminated|discontinued|abolished|retired|rescinded|repealed|deleted|struck|scrapped|ended|ceased|stopped requiring|lapsed|expired|withdrawn|withdrew|been dispensed with|did away with|done away with|to (eliminate|abolish|discontinue|rescind))';
const ADVICE = '(recommended|suggested|advised|advisory|encouraged|helpful|recommendation|suggestion|advice)';

/** The parts that sentences on registration are made of. A clause's meaning comes from how they combine. */
export const markRestriction = vocabulary({
  // Whom or what the clause is about, where that is not every student's registration.
  honors: [
    `honors ${VARIANT} | (for|with|in|inside|as) honors | (to|into) honors (require~|need~|is) | honors only | honors , where`,
  ],
  honorsStudents: ['[for] honors (student~|candidate~|registrant~|applicant~|enrollee~)'],
  regular: [
    '(regular|standard|ordinary|other|general|remaining|non honors|nonhonors|all|every|any) (section~|offering~)',
    `(outside|except|other than|apart from|aside from|including|besides) [of|for|in] [the] honors [${VARIANT}]`,
    'everyone else | elsewhere | honors or (not|otherwise) | non honors | honors and (regular|non honors) | (regular|standard) and honors | regular (students|enrollment|registration)',
  ],
  seats: [
    `(seat|seating|enrollment|class|section|room|size|course|posted|stated) ${LIMIT} | capacity | capped | (cap|limit) (is|has been) (reached|met) | the cap | class size`,
    `(over|above|beyond|past|exceed~) [the|its] [#word] ${LIMIT} | (extra|additional) (seat~|students)`,
    '(is|are|already) (full|filled) | (section|class) (is|has) closed | (full|closed|filled) (section~|class|course)',
    'fills | (has|have) filled | overload~ | over (enroll~|enrollment) | overenroll~ | oversubscribed | wait list~ | waitlist~',
    '(beyond|above|over) that (number|figure) | (every|all) seat~ | seats (are|have been|have) [all] (taken|gone|run out) | no seats | space (permitting|permits|is available|available|allows)',
  ],
  purpose: [
    'to (repeat|retake|audit|drop|withdraw|receive|count|earn|satisfy|fulfill|complete) | in order to graduate',
    'for (repetition|repeat~|additional|more than|graduation|auditing) | late (add~|registration|enrollment) | auditor~ | a second time | re enroll~',
  ],
  later: [
    `[only|not] (after|once|until|when) [the] ${CLASSES} [period] [has|have|is|are] [already] ${BEGUN}`,
    `[only] (after|following) [the] (registration|enrollment|start|beginning|opening|(first|second) (week|day|class|meeting)|fact|add|census)`,
    `retroactive | retroactively | afterward | afterwards | (mid|during the|later in the|partway through the|into the) ${TERM}`,
    '(in|during|until) (the (first|second|third) week|week #number) | post registration | too late | not (at|before|during) registration',
  ],
  petition: ['petition~ | appeal~ | request~ | ask~'],
  former: [
    `former | formerly | (was|were) once | once (required|mandatory|compulsory|listed|applied|restricted to|limited to|a prerequisite) | used to (be|require|have|serve|apply|need|carry|list) | ${REMOVED} | (was|were|been) lifted`,
    'previously (required|a prerequisite|listed|enforced) | (earlier|previous|older|past|prior) (catalog~|edition~|years|advising)',
    '(old|obsolete|onetime) [#course] (prerequisite|requirement|rule) | (until|before|through|prior to) [#word] #year | had to | in the past | required in (earlier|previous|past) years | (was|were) (required|a prerequisite)',
  ],
  replaced: [
    '(been|was|were) (replaced|superseded|changed|downgraded|relaxed|reduced|converted|reclassified|upgraded)',
  ],
  now: ['at present | now | currently | today | these days'],
  forOther: [
    `(prerequisite|corequisite|required|demanded|needed|preparation|recommended|foundation|gateway|background|basis|groundwork|requirement|stepping stone) [course] (for|to|by) [:|later|subsequent] [entry (to|into)|admission to|enrollment in|taking] ${OTHER_COURSE}`,
    `(prepare~|qualify~|ready~) [a] [student~|you] (for|to take|to enroll in) ${OTHER_COURSE} | followed by #course | (unlock~|precede~) #course`,
    `(lead~|continue~|go on|goes on|going on|proceed~|advance~|feed~|open~ the (door|way)) [on] (to|into|in) ${OTHER_COURSE}`,
    '#course [and #course] [both|each] (require~|list~|name~|has|depend~ on|build~ on) (it|this course|this one) | before [taking|enrolling in|registering for|attempting] #course',
    `(condition|requirement) of (admission|entry|enrollment) (to|into|in) ${OTHER_COURSE} | required (lead in|precursor) to ${OTHER_COURSE}`,
    '#course , (on the other hand|however|in turn) , require~ (it|this course|this one)',
    '(this course|it) [in order] to (enroll in|take|register for) #course',
    `before (they|students|you) [can|may] (take|enroll in|register for) #course | (satisfy~|meet~|fulfill~) (the|a) prerequisite for ${OTHER_COURSE}`,
    '(planning|wishing|intending|(who|that) (plan|wish|intend|want)) to (take|enroll in|register for) #course',
    'required (for|by|in) the [#word] (degree|major|minor|program|certificate)',
    '(prerequisite|required|preparation) (for|to) [all|many|most|several] (later|other|advanced|subsequent|further|upper)',
  ],
  exclusion: [
    'credit (for|in|toward) (both|only one|more than one) | (both|duplicate|double|additional|further) credit | only one of',
    'be combined for (units|credit)',
    'credit is (allowed|granted|given|awarded) (for|in) only | mutually exclusive | antirequisite~ | overlap~ | duplicate~ | credit (exclusion|restriction) | total [#word] credit',
    '(not|no) [be|also] (receive|earn|get|obtain|given|granted|awarded|allowed) [any|degree|additional] credit',
    'not open [for credit] to [students|those] (with|who have [received|earned]) credit | not open for credit (if|after|to students)',
    'no credit (if|to|will|is|after) | credit [is|will|may|can] not | not [be] (taken|counted|used) for credit',
  ],
  equivalentTo: ['(equivalent|similar|identical) to [:] #course'],
  otherField: [
    'meet~ (jointly|with|concurrently with) | cross list~ | crosslisted | same as | jointly offered | offered (jointly|concurrently)',
    'concurrently scheduled | scheduled concurrently | be repeated | be taken (for credit|satisfactory|pass) | (multiple|#number) times',
    '(letter|s / u|p / np|pass / fail) (grade~|grading|basis) | taken with a letter grade | a f | audited | (credit|cr|pass) / (no credit|nc|no pass)',
  ],
  preference: [
    'preference | priority | first (consideration|priority) | primarily',
    '(intended|designed|primarily|aimed|meant|suitable|appropriate|geared|targeted|tailored) [primarily] (for|at|to|toward)',
    'required (of|for|course for) [all] | (elective|core) [course] for',
  ],

  // How firmly it speaks.
  firm: [
    '(no|without) (exception~|override~|waiver~|substitution~) | even (with|if|those|for) | whether or not | with or without | not even | nonwaivable | non waivable',
  ],
  unneeded: [
    'need not | optional | optionally | (is|are|remains) [an] elective | voluntary | (is|are) discretionary | unnecessary | inessential | a matter of (choice|preference) | (no|any) obligation | (taken|added) or (omitted|not) | (may|can) be (skipped|omitted) | not applicable | (or|may) omit',
    '(may|can) be (added|taken later) | (may|can) be deferred | , later [,] or (never|not at all) | or not at all | free not to | (left|up) to (the|each) student | (if|as) they (wish|like|choose|prefer) | at the student (discretion|option|choice)',
  ],
  unchecked: [
    'unenforced | not applied | non binding | nonbinding | no [registration] (bar|barrier|barriers|obstacle|check|block|hold|enforcement|bearing|effect) | not (a|an) (bar|barrier|obstacle)',
  ],
  not: [
    'not | no | never | neither | nor | none | nothing | nobody | no one | free of | no longer | (instead of|without) requiring',
  ],
  without: [
    'without | lack~ | absent | missing | with no | until | in the absence of | unless | unfamiliar with | short of | (separately from|independently of|taken apart from)',
    '(who|that|if they|if you) [have|has|do|did|does|are|is] not [yet] | (who|that) (have|has) yet to | not having',
    '(student~|anyone|those) not',
    'before (completing|passing|finishing|earning|they have) | whose (record~|transcript~) (does|do) not',
  ],
  bar: [
    '[registration] hold (applies|is placed) | block~ | bar~ | deny~ | refuse~ | reject~ | prevent~ | prohibit~ | closed | ineligible | unable | exclude~ | stop~ | forbidden',
    'disqualify~ | disallow~ | withheld | impossible | preclude~ | turn~ away | kept out | cancel~ | drops | (will|shall) be [administratively] (dropped|removed|disenrolled|withdrawn) | (is|are) (dropped|disenrolled)',
  ],
  only: [
    'admits only | (open~|available|offered|permitted|allowed|possible|granted|admitted) (only|exclusively|solely) (to|for|with|by)',
    'seats (go|are given) only to | (registration|enrollment) is accepted only',
    'only (open|available) (to|for) | (restricted|limited|reserved|confined) [only|exclusively] (to|for) | subject to | can enroll if | not be taken (before|prior to)',
    'eligible (to register|to enroll|only) (upon|after|once) | only (after|once|if|when|upon|on completion|with|by) | eligible [for (this|the) course] (once|upon|after) | only (those|student~) (who|with|holding|having)',
    '(conditional|contingent|conditioned|depend~|dependent|rest~|hinge~|predicated) (on|upon)',
  ],
  enforce: [
    'enforce~ | check~ [for] | verify~ | verified | screen~ [for] | look~ for | (strictly|rigidly) applied | binding | police~ | gate~',
  ],
  need: [
    'must | require~ | mandatory | mandate~ | compulsory | obligatory | oblige~ | obligated | need~ | necessary | essential',
    'required for (entry|enrollment|registration|admission) | (have|has) to | (is|are) to | demand~ | call~ for | insist~ [on] | condition (of|for) | precondition | non negotiable | indispensable | shall (have|be|complete|pass|take|register|enroll|already|first|also|hold) | (is|are) prescribed',
  ],
  prerequisite: ['prerequisite | requirement~ | requisite~ | restriction~ | condition~ | precursor'],
  advise: [
    `no more than [a] ${ADVICE}`,
    'recommend~ | recommendation~ | suggest~ | suggestion~ | advise~ | advisory | advisable | advice | encourage~ | urge~ | counseled | counselled | commends | counsels | counsel',
    'helpful | helps | help | useful | beneficial | benefit~ | valuable | desirable | desired | preferred | preferable | preferably',
    'ideally | ideal | assume~ | presume~ | presuppose~ | (a|an) (plus|advantage|asset) | advantageous | guidance | guideline',
    'do (well|better|best) | fare better | wise | easier | worthwhile | for best results | best to | (best|better) (prepared|served|taken) | commended | [should] consider taking',
    '(good|ideal|best|excellent|sound|suitable) (preparation|background|foundation|idea) | may (wish|want) to | serve~ students well',
  ],
  expect: ['expect~ | should | ought to'],
  leans: ['(build~|built|draw~|rely~|lean~) [heavily] (on|upon) | for granted | as known'],

  // What it speaks of.
  eitherTime: [
    '(before|prior to|previously|earlier|first|after|prerequisite|previous|prior|completed|credit|completion) [,] (or|and/or) [be|in|as|during] [taken] [a] [currently] (concurrent|concurrently|simultaneously|corequisite|alongside|with|during|at the same time|the same|same term|enrolled|taking) [with]',
    '(concurrent|concurrently|corequisite|with|during) [with] (or|and/or) (after|previous|previously|prior|before|earlier|prerequisite|following)',
  ],
  sameTime: [
    'concurrent | concurrently | simultaneous | simultaneously | corequisite | alongside | in (conjunction|parallel|tandem) [with]',
    'parallel | (together|along) with | together | co (enroll~|enrollment|register~|registration) | coenroll~ | side by side',
    `[at|during] [the] (same|identical) (time|one|${TERM}) | (the very|a single|in one|that|in which|that very) ${TERM} | [the] ${TERM} (in which|that|when|they|you|this)`,
    `coincide~ | contemporaneous | contemporaneously | the very same ${TERM} | in the ${TERM} of enrollment | during the ${TERM} (in which|that|when) | while [also] (taking|enrolled in) | in combination with | coregister~ | accompany | accompanies | accompanied | jointly | joint (registration|enrollment) | at once | taken with | with it | as a (pair|unit|package)`,
    `schedule for the ${TERM} | neither earlier nor later than`,
    'also (enroll~|register~|sign~ up|be enrolled|be registered)',
  ],
  before: [
    'before | beforehand | prior [to] | previous | previously | earlier | first | in advance [of] | ahead of [time] | precede | preceding | after | already | (was|were) (completed|passed|taken)',
    `complete~ | completion | prior passage | pass~ | finish~ | satisfy~ | fulfill~ | meet~ | met | clear~ | on record | credit (for|in) | behind | ${GRADE} | (a|an) #grade in`,
  ],
  enter: [
    'register~ | registration | enroll~ | enrollment | entry | enter~ | entrance | admit~ | sign~ up | join~ | eligible | eligibility',
    '(for|before) admission | admission to (this|the) course | add~ | attempt~ | access | seat~ | proceed~ | attend~ | participate~ | qualify~',
  ],
  open: ['open | unrestricted | unconditional | unconditionally | welcome | free to'],
  consent: [
    `${CONSENT} | leave of | sign off | say so | discretion | ok | agreement | endorsement | clearance | go ahead | assent | requisites not met permission`,
  ],
  agrees: [
    'cleared [to (enroll|register)] by | clears | consents | consenting | consented | approve~ | agree~ | authorize~ | signs [off] | permit~ | allow~ | grant~ | let~',
  ],
  waive: [
    'disregard~ | in its stead | forgone | waive~ | waiver~ | waivable | override~ | overridden | overridable | overrule~ | in (place|lieu) of | instead [of] | substitute~',
    'replace~ | (stand|stands|stood) in [for] | (take~|took) (the|its) place [of] | excuse~ | exempt~ | exemption~ | exception~ | bypass~ | aside',
    'will clear | supersede~ | lift~ | suspend~ | relax~ | remove~ | release~ | unblock~ | dispense~ [with] | dispensation | forgo | skip~ | suffice~ | will do | in lieu thereof | relieve~ | sufficient | accept~',
    'alternatively | as an alternative | get around | yield~ to | (give~|gave) way | (clear|clears|satisfies|meets|fulfills) (the|that|this) [registration] (block|hold|requirement|prerequisite|condition) | save (by|with) | (is|are) (removed|cleared)',
  ],
  others: [
    'others | otherwise | [all] other student~ | (not|non) (in|enrolled in) | outside [of] | non | nonmajors | nongraduate',
  ],
  instructor: [INSTRUCTOR, 'person teaching'],
  officer: [OFFICER],
  audience: [STANDING, PROGRAM, '(in|to|into) honors (program|college|#name #name) | candidacy for honors'],
  gate: [
    'audition~ | application | interview | placement | gpa | apply (and|to|for|online|in|by) | tryout~ | background check | portfolio review',
  ],
  preparation: [
    'knowledge | background | experience | familiarity | familiar | proficiency | proficient | fluency | fluent | exposure',
    'coursework | course work | preparation | preparatory | acquaintance | grounding | understanding | skill~ | ability | competence',
    'competency | comfortable | comfort | mastery | maturity | command of | facility | training | (familiar|familiarity|experience) with it | high school | (prior|previous|earlier) (course~|study|work)',
  ],
  neutral: [
    `not (merely|just|only|simply) [a] [${ADVICE}] | no (lower|less|fewer) than | earlier or later | at least | or (better|higher|above|[its|the|an] equivalent)`,
    'applies | apply [to] | attach~ | impose~ | exist~ | in (effect|force) | as well [as] | of any kind | whatsoever | at all | either way',
    'decide~ | decision~ | review~ | hear~ | heard | process~ | handle~ | file~ | rule~ on | separately | as soon as | (so|as) long as | provided',
    'with no (less|lower) than [a] #grade | [with] no grade (below|lower than) #grade | informed consent | signature (assignment~|project~) | high school (classroom~|observation~|setting~|students|curriculum) | (course|learning|an) agreement | neither earlier nor later | and not before | transfer (course|credit) | failing that | anymore | usual | pair~ | concern~ | affect~',
  ],
});

export type RestrictionTag = NonNullable<ReturnType<typeof markRestriction>[number]['tag']>;
