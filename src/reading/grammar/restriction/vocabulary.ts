import { CONSENT, INSTRUCTOR, OFFICER, PROGRAM, STANDING } from '../list/conditions.ts';
import { GRADE } from '../list/vocabulary.ts';
import { vocabulary } from '../text/phrases.ts';

const TERM = '(term|semester|quarter|session)';
const VARIANT =
  '(section~|offering~|version~|track~|option~|variant~|credit|contract~|designation|stream|sequence|discussion|component|cohort|edition|level)';
const OTHER_COURSE = '[both|the] [later|advanced|subsequent] [course|courses] #course';
const LIMIT = '(cap|caps|limit|limits|ceiling|maximum|capacity|quota)';
const BEGUN =
  '(begun|begin|begins|started|start|starts|opened|opens|commenced|commence|commences|under way|underway|in session|closed|closes|ended|ends)';

/** The parts that sentences on registration are made of. A clause's meaning comes from how they combine. */
export const markRestriction = vocabulary({
  // Whom or what the clause is about, where that is not every student's registration.
  honors: [`honors ${VARIANT} | for honors | (with|in|as) honors | honors only`],
  honorsStudents: ['honors (student~|candidate~|enrollment|registration|registrant~)'],
  regular: [
    `(regular|standard|ordinary|other|general|remaining|non honors|nonhonors|all|every|any) (section~|offering~) | (outside|except|other than|apart from|aside from|including|besides) [of|for|in] [the] honors [${VARIANT}]`,
    'everyone else | honors or (not|otherwise) | non honors',
  ],
  seats: [
    `(seat|seating|enrollment|class|section|room|size|course|posted|stated) ${LIMIT} | capacity | (over|above|beyond|past|exceed~) [the|its] [#word] ${LIMIT}`,
    `(is|are|already) (full|filled|closed) | (full|closed|filled) (section~|class) | (fills|has filled|have filled) | overload~ | over enroll~ | overenroll~ | oversubscribed | wait list~ | waitlist~`,
    'seats (are|have been|have) [all] (taken|gone|run out) | space (permitting|permits|is available|available|allows) | (extra|additional) seat~ | class size',
  ],
  purpose: [
    'to (repeat|retake|audit|drop|withdraw|receive|count|earn|satisfy|fulfill|graduate) | for (repetition|repeat~|additional|more than|graduation) | (late|after the) (add|registration|deadline)',
  ],
  later: [
    `[only] (after|once) [the] (${TERM}|classes|class|instruction|registration|lectures|enrollment|course|teaching) [period] [has|have|is|are] [already] ${BEGUN}`,
    `[only] after [the] (registration|start|beginning|first (week|day|class|meeting)|fact|add) | retroactive | retroactively | afterward | afterwards | (mid|during the) ${TERM}`,
    `(in|during) the (first|second|third) week | later in the ${TERM} | post registration | too late | not (at|before|during|until) registration`,
  ],
  petition: ['petition~ | appeal~ | request~ | ask~'],
  former: [
    'former | formerly | no longer | (was|were) once | once (required|a prerequisite|listed) | used to | previously (required|a prerequisite|listed|enforced)',
    '(was|were|has been|have been|has since been|now) (removed|dropped|eliminated|discontinued|lifted|withdrawn|abolished|retired|rescinded|repealed|deleted|struck)',
    '(earlier|previous|older|past|prior) (catalog~|edition~) | (old|discontinued|obsolete) (prerequisite|requirement) | until #number | in the past | anymore | any longer',
  ],
  now: ['now | currently | today | these days'],
  forOther: [
    `(prerequisite|corequisite|required|needed|preparation|recommended|foundation|gateway|background|basis|groundwork) [course] (for|to|of|by) [entry (to|into)|admission to|enrollment in|taking] ${OTHER_COURSE}`,
    `(prepar~|prepare~) [student~] (for|to take) ${OTHER_COURSE} | (lead~|continue~|go on|proceed~) [on] (to|into|in) ${OTHER_COURSE} | followed by #course`,
    `#course (require~|list~|name~|has|depend~ on|build~ on) (it|this course|this one) | before [taking|enrolling in] #course`,
    'required (for|by|in) the [#word] (degree|major|minor|program|certificate) | (prerequisite|required|preparation) (for|to) [all|many|most|several] (later|other|advanced|subsequent|further|upper)',
  ],
  exclusion: [
    'credit (for|in|toward) (both|only one|more than one) | (both|duplicate|double|additional|further) credit | mutually exclusive | antirequisite~ | overlap~ | duplicat~ | duplicate~',
    '(not|no) [be|also] (receive|earn|get|obtain|given|granted|awarded|allowed) [any|degree|additional] credit | no credit (for|if|to|will|is|after) | credit [is|will|may|can] not | not [be] (taken|counted|used) for credit',
    'credit (exclusion|restriction) | only one of',
  ],
  equivalentTo: ['(equivalent|similar|identical) to #course'],
  otherField: [
    'meet~ (jointly|with|concurrently with) | cross list~ | crosslisted | (jointly offered|offered jointly|concurrently scheduled|scheduled concurrently|offered concurrently) | same as',
    'be repeated | multiple times | (letter|s / u|p / np|pass / fail) (grade~|grading|basis) | a f | audited',
  ],
  preference: [
    'preference | priority | first priority | first consideration | (intended|designed|primarily|aimed|meant|suitable|appropriate|geared|targeted|tailored) [primarily] (for|at|to|toward) | primarily',
    'required (of|for|course for) [all] | (elective|core) [course] for',
  ],

  // How firmly it speaks.
  firm: [
    '(no|without) (exception~|override~|waiver~|substitution~) | even (with|if) | regardless of | not even | nonwaivable | non waivable | absolute',
  ],
  unneeded: [
    '(not|rather than|instead of) [as] [a|an] [strictly|formally|formal|strict] (required|mandatory|compulsory|necessary|needed|essential|obligatory|prerequisite|requirement|condition)',
    'need not | not (need|have) to | optional | optionally | elective | voluntary | unnecessary | not (obliged|obligated)',
  ],
  unchecked: [
    '(not|never|nor) [be|is] [formally|strictly|automatically] (enforce~|check~|verify~|screen~|police~|block~|prevent~|bar~|stop~|restrict~|affect~|test~|gate~) | unenforced | non binding | nonbinding | not binding',
    'no (bar|barrier|obstacle|check|block|hold|enforcement|bearing|effect)',
  ],
  not: ['not | no | never | neither | nor | none | nothing | nobody | no one | free of'],
  without: [
    'without | lack~ | absent | missing | with no | until | in the absence of | unless',
    '(who|that|if they|if you) (have|has|do|did|does|are) not [yet] | (who|that) (have|has) yet to | not having | before (completing|passing|finishing|earning|they have)',
  ],
  bar: [
    'block~ | bar~ | deny~ | refuse~ | reject~ | prevent~ | prohibit~ | closed | ineligible | unable | exclude~ | stop~ | forbidden | disallow~ | withheld | turned away',
    '(will|shall) be [administratively] (dropped|removed|disenrolled|withdrawn) | turns away | kept out',
  ],
  only: [
    '(open|available|offered|permitted|allowed|possible|granted) (only|exclusively|solely) (to|for|with|by) | only (open|available) (to|for) | (restricted|limited|reserved|confined) [only|exclusively] (to|for)',
    'only (after|once|if|when|upon|on completion|with|by) | only (those|student~) (who|with|holding|having) | (conditional|contingent|conditioned) (on|upon) | depend~ (on|upon) | subject to',
  ],
  need: [
    'must | require~ | mandatory | mandate~ | compulsory | obligatory | obliged | need~ | necessary | essential | enforce~ | (have|has) to | (is|are) to | demand~ | call~ for | insist~ [on]',
    'condition (of|for) | precondition | check~ for | verify~ | binding | non negotiable',
  ],
  prerequisite: ['prerequisite | requirement~ | requisite~ | restriction~ | condition~'],
  advise: [
    'recommend~ | recommendation~ | suggest~ | suggestion~ | advise~ | advisory | advisable | advice | encourage~ | urge~ | helpful | help~ | useful | beneficial | benefit~ | valuable',
    'desirable | desired | preferred | preferable | preferably | ideally | ideal | assume~ | presume~ | presuppose~ | (a|an) (plus|advantage|asset) | advantageous | guidance | guideline | do well to | wise | easier | worthwhile',
  ],
  expect: ['expect~ | should | ought to'],
  leans: ['(build~|built|draw~|rely~|lean~) [heavily] (on|upon) | takes for granted'],

  // What it speaks of.
  eitherTime: [
    '(before|prior to|previously|earlier|first|after|prerequisite|previous|prior|completed|credit|completion) [,] (or|and/or) [be|in|as|during] [a] [currently] (concurrent|concurrently|simultaneously|corequisite|alongside|with|during|at the same time|the same|enrolled|taking) [with]',
    '(concurrent|concurrently|corequisite|with|during) [with] (or|and/or) (after|previous|previously|prior|before|earlier|prerequisite|following)',
  ],
  sameTime: [
    `concurrent | concurrently | simultaneous | simultaneously | corequisite | alongside | in (conjunction|parallel|tandem) [with] | (together|along) with | together | co (enroll~|enrollment|register~|registration) | coenroll~`,
    `[at|during] [the] same (time|${TERM}) | [the] (${TERM}) in which | side by side | accompan~ | accompany~ | jointly | at once | taken with`,
  ],
  before: [
    `before | beforehand | prior [to] | previous | previously | earlier | first | in advance [of] | ahead of [time] | precede~ | preceding | after | already`,
    `complete~ | completion | pass~ | finish~ | satisfy~ | fulfill~ | meet~ | met | clear~ | on record | ${GRADE} | (a|an) #grade in`,
  ],
  enter: [
    'register~ | registration | enroll~ | enrollment | entry | enter~ | entrance | admit~ | sign~ up | join~ | eligible | eligibility | add~ | attempt~ | access | seat | place | proceed~ | attend~ | participate~',
  ],
  open: ['open | unrestricted | welcome | freely | free to'],
  consent: [
    `${CONSENT} | leave of | sign off | say so | discretion | ok | agreement | endorsement | clearance | go ahead`,
  ],
  agrees: ['consents | consenting | approve~ | agree~ | authorize~ | signs [off] | permit~ | allow~ | grant~ | let~'],
  waive: [
    'waive~ | waiver~ | waivable | override~ | overridden | overrode | overridable | overrule~ | in (place|lieu) of | instead [of] | substitute~ | replace~ | stand~ in for | take~ the place of',
    'excuse~ | exempt~ | exemption~ | exception~ | bypass~ | (set|sets|put) [it|this|that|them] aside | set~ aside | aside | lift~ | suspend~ | relax~ | remove~ | dispense~ with | forgo | skip~ | suffice~ | sufficient | accept~ | alternative | alternatively | get around',
  ],
  others: [
    'others | otherwise | [all] other student~ | (not|non) (in|enrolled in) | outside [of] | non | nonmajors | nongraduate',
  ],
  instructor: [INSTRUCTOR, 'person teaching'],
  officer: [OFFICER],
  audience: [STANDING, PROGRAM],
  gate: ['audition~ | application | interview | portfolio | placement | gpa | apply | tryout~ | background check'],
  preparation: [
    'knowledge | background | experience | familiarity | familiar | proficiency | proficient | fluency | fluent | exposure | coursework | course work | preparation | preparatory | acquaintance | grounding',
    'understanding | skill~ | ability | competence | competency | comfortable | comfort | mastery | maturity | command of | facility | foundation | training | (prior|previous|earlier) (course~|study|work)',
  ],
  neutral: [
    'no (lower|less) than | at least | applies | apply to | attach~ | impose~ | exist~ | in (effect|force) | as well [as] | or (better|higher|above|equivalent) | of any kind | whatsoever | at all | here | decide~ | review~ | hear~ | heard | process~ | handle~ | file~ | submit~',
  ],
});

export type RestrictionTag = NonNullable<ReturnType<typeof markRestriction>[number]['tag']>;
