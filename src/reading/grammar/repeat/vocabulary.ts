import { vocabulary } from '../text/phrases.ts';

const TERM = '(term|semester|quarter|session|year|summer)';
const TERMS = '(term|semester|quarter|terms|semesters|quarters)';
const GOAL =
  '(major~|minor~|degree~|graduation|concentration~|certificate~|program~|requirement~|elective~|specialization|bachelor|master|phd|b.a|b.s|m.a|m.s|ba|bs|ma|ms)';
const CHANGED = '(raised|lowered|reduced|increased|changed|extended|cut)';
const FIRST = '[the|your|their] (first|initial|original) [enrollment|attempt|time|one|registration|completion|taking]';

/** The parts that sentences on repeating are made of. */
export const markRepeat = vocabulary({
  forOneTerm: [
    `(per|each|every|a|(in|during|within) (a|one|any|each)|(in|during) the) [one] [single|given|academic] ${TERM} | / ${TERM}`,
    'at (a|one) time | per (enrollment|offering|topic|registration|attempt)',
  ],
  anyTerm: [
    `[in|during] [the] same [${TERM}] (or|and|and/or|/) [in] (separate|subsequent|different|later) ${TERMS}`,
    `[in|over|across] (separate|subsequent|different|later|future|multiple|successive|all) ${TERMS} | from ${TERM} to ${TERM} | ${TERM} after ${TERM}`,
  ],
  sameTerm: [
    `[in|during|within] [the] same ${TERM} | within the ${TERM} | in term | concurrently | duplicate registration`,
  ],
  forDegree: [
    `(toward|to|for|in|of|within|satisfy~|fulfill~|meet~|as) [the|a|an|any|their|either|one] [#word] [#word] ${GOAL}`,
    `${GOAL} (credit|credits|accepts|allows|counts|recognizes|permits|will|limits|caps|takes|applies|admits|requirement~|audit~) | (the|a) ${GOAL} | toward | degree | major | minor`,
    '(majors|minors) (may|can) (count|apply|use)',
  ],
  counts: ['count~ | apply~ | applicable | accept~ | use~ | usable | contribute~ | satisfy~ | recognize~'],
  forGrade: [
    '(improve|replace|raise|better) [a|the|their] [low|failing] grade | grade (replacement|forgiveness|improvement) | failed | fails | fail | failing',
  ],
  former: [
    `(earlier|previous|older) catalogs | (previous|prior|original) (limit|cap|maximum|ceiling) | ${CHANGED} (this|last) (year|term) from | former | formerly | previously | used to be | old | (was|were) [once] | until #year | ${CHANGED} from | earlier (limit|cap|maximum|ceiling) | lifted | removed | abolished`,
  ],
  shared: ['combine~ | combination | between | either or both | together with | collectively'],
  level: ['graduate~ | undergraduate~ | doctoral | masters | nonmajors | majors'],
  unlimited: [
    '(no|without [a|any]) [#word] (limit|limits|maximum|cap|ceiling|restriction|bound|end) | unrestricted | unlimited | indefinitely | uncapped',
    'any number of times | as (often|many (times|terms|semesters)) as | not (limited|capped) | (limit|cap|maximum) [credits|hours|credit hours] : none | nothing (limits|restricts|caps) [how (often|many times)] | however many | (each|every) (time|enrollment|attempt|new topic)',
  ],
  cap: [
    '(no|not) more [often] than | not [to] (exceed~|surpass~) | (no|not) [go|rise] (beyond|past|over|above) | at [the] most | up to | maximum',
    'limit~ | cap~ | ceiling | until | as (many|much) as | restricted to | stop~ at | top~ out at | exceed~ | beyond | more than | reach~',
    `${CHANGED} to | upper bound | end~ (at|once|when) | (accumulate~|earn~|receive~) over | [but] go no higher | exhaust~ | cease~ [to (accrue|be awarded)] (once|at|after) | but not beyond`,
    'not pass | but no higher | exhausted at | confined to | stops after | and no more | no more [often] | or (fewer|less) | not to pass | the last | in excess of | up to and including',
  ],
  total: [
    'total~ | totally | in all | altogether | overall | all told | cumulative | cumulatively | aggregate | lifetime | in sum',
    'count~ toward (a|the|this|that) [repeat] (maximum|limit|total|cap) | a combined | combined credit | (including|counting) the (initial|first|original) #number | together worth',
    `accumulate~ | accrue~ | all together | add~ up to | (including|counting|includes|inclusive of|with) ${FIRST} [included|counted]`,
    `${FIRST} (included|counted|among them)`,
  ],
  extra: [
    `others | additional | addl | further | extra | more | another | (after|beyond|besides|following|in addition to|not counting|excluding|on top of|over and above) ${FIRST} [#number [credits|credit hours|hours]]`,
    '(beyond|besides|on top of) the #number [credits|credit hours|hours] of the first enrollment',
  ],
  onlyFirst: [
    `only ${FIRST} | confined to [a|the] [student] first | (limited|restricted) to [a|the] first (enrollment|attempt|completion)`,
  ],
  repeatable: [
    'be (repeated|retaken|re taken|re elected|reelected) [within the degree] | repeatable | retakable | repeatability | (repeat|retake) (it|this|the (course|class))',
    '(may|can) (re enroll|reenroll|re register) | multiple enrollments | repeated (registration|enrollment)',
    '(take~|taken|enroll~|register~|elect~) [in|for] [it|this (course|class)|the course] [for credit] (again|more than once|multiple times|repeatedly|several times|more than one time)',
  ],
  nonRepeatable: [
    'nonrepeatable | non repeatable | unrepeatable | one time (course|enrollment|credit)',
    '(not open|closed) to #word who (have|has) [already] (taken|completed|passed) (it|this course)',
  ],
  repeats: ['repeats | repetitions | retakes | re (enrollments|registrations) | reenrollments'],
  repeat: [
    'repeat~ | repetition | retake~ | retaken | again | re (enroll~|enrollment|register~|registration|take~|taken) | reenroll~',
    'reenrollment | more than once | multiple times | repeatedly | return~ | anew | duplicate credit',
  ],
  not: [
    'not | no [longer] | never | neither | nor | none | prohibit~ | bar~ | forbidden | disallow~ | refuse~ | deny~ | ineligible | nothing',
  ],
  credits: ['[semester|quarter|term|course] (credit|credits|hour~|unit~|point~|ch|sh|s.h) [hour~|unit~]'],
  times: [
    'time~ | enrollment~ | attempt~ | registration~ | completion~ | occasion~ | takings | offering~ | sitting~ | terms | semesters',
    'number of completions | quarters | instance~ | opportunities | chances | tries',
  ],
  often: ['once | twice | thrice'],
  single: ['[a] single'],
  ordinal: ['second | third | fourth | fifth | sixth | eighth | ninth | tenth | twelfth | fifteenth | eighteenth'],
  take: ['take~ | taken | taking | enroll~ | register~ | elect~ | attempted | complete~ | finish~ | sign~ up | pass~'],
  earn: [
    'earn~ | receive~ | grant~ | award~ | given | obtain~ | gain~ | yield~ | collect~ | gather~ | credited | carry~',
  ],
  neutral: [
    'allow~ | permit~ | permissible | allowable | vary~ | change~ | differ~ | different | new | distinct | rotate~ | provided | long',
    'instructor~ | consent | permission | approval | adviser~ | independent | special | directed | first | initial | original | now',
    'option | provision | possibility | mechanism | revised | regardless of | irrespective of | amount | eligible | regardless | whatever | focus | emphasis | title~ | subtitle~ | research | thesis | project~ | elective~',
    '(extra|additional|further) (information|info|notes) | (second|third|fourth|fifth) course | per degree [program] | [of] [the] major (adviser|advisor|professor) | (later|further|subsequent) (ones|attempts) do not | applies to (each|every) student | later (enrollments|ones) | must (differ|vary|change|be different) | pass / fail | count~ for credit | be credited | to the next | thereafter | after | separate | welcome | free | credit (bearing|earning) | (are|is) accepted | applies to (this|the) course',
  ],
});

export type RepeatTag = NonNullable<ReturnType<typeof markRepeat>[number]['tag']>;
