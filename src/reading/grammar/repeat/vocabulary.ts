import { vocabulary } from '../text/phrases.ts';

const TERM = '(term|semester|quarter|session|year|summer)';
const GOAL =
  '(major~|minor~|degree~|graduation|concentration~|certificate~|program~|requirement~|elective~|specialization|bachelor|master|phd|b.a|b.s|m.a|m.s|ba|bs|ma|ms)';

/** The parts that sentences on repeating are made of. */
export const markRepeat = vocabulary({
  forOneTerm: [
    `(per|each|every|a|in (a|one|any|each|the)|during (a|one|any)|within (a|one|any|the)) [one] [single|given|academic] ${TERM} | / ${TERM} | at (a|one) time | per (enrollment|offering|topic|registration|attempt) | each time`,
  ],
  anyTerm: [
    `[in|during] [the] (same ${TERM}|same) (or|and|and/or|/) [in] (separate|subsequent|different|later) (terms|semesters|quarters|${TERM})`,
    `(in|over|across) (separate|subsequent|different|later|future|multiple|successive|all) (terms|semesters|quarters|${TERM}) | from ${TERM} to ${TERM}`,
  ],
  sameTerm: [`[in|during|within] [the] same ${TERM} | concurrently | duplicate registration`],
  forDegree: [
    `(toward|to|for|in|of|within) [the|a|an|any|their|either|one] [#word] [#word] ${GOAL} | ${GOAL} (credit|credits|accepts|allows|counts|recognizes|permits|will|limits|caps|takes|applies|admits)`,
    `(the|a) ${GOAL} | toward`,
  ],
  counts: ['count~ | apply~ | applicable | accept~ | use~ | usable | satisfy~ | credited | recognize~'],
  forGrade: [
    '(improve|replace|raise|better) [a|the|their] [low|failing] grade | grade (replacement|forgiveness|improvement) | (failed|fails|fail|failing) | (not|unless they) pass~',
  ],
  shared: ['combine~ | combination | between | either or both | together with | collectively'],
  level: ['graduate~ | undergraduate~ | doctoral | masters | nonmajors | majors'],
  unlimited: [
    '(no|without [a|any]) [credit|set|stated|fixed|upper] (limit|limits|maximum|cap|ceiling|restriction) | unlimited | indefinitely | any number of times | as (often|many times) as | not (limited|capped)',
  ],
  cap: [
    '(no|not) more than | not [to] exceed~ | (no|not) [go] (beyond|past|over|above) | at most | up to | maximum | limit~ | cap~ | ceiling | until | as many as | restricted to | stop~ at | top~ out at | exceed~ | beyond | more than | reach~',
  ],
  total: [
    'total~ | totally | in all | altogether | overall | all told | cumulative | cumulatively | aggregate | lifetime | in sum | accumulate~ | accrue~ | all together',
    '(including|counting|includes|inclusive of|with) the (first|initial|original) [enrollment|attempt|time|one|registration] [included|counted] | the (first|initial|original) [enrollment|attempt|time|one|registration] (included|counted|among them)',
  ],
  extra: [
    'additional | further | extra | more | another | (after|beyond|besides|following|in addition to|not counting|excluding|on top of) the (first|initial|original) [enrollment|attempt|time|one|registration|completion]',
  ],
  repeatable: [
    'be (repeated|retaken|re taken|re elected|reelected) | repeatable | repeatability | (repeat|retake) (it|this|the (course|class)) | (may|can) (re enroll|reenroll|re register)',
    '(take~|taken|enroll~|register~|elect~) [in|for] [it|this course|the course] [for credit] (again|more than once|multiple times|repeatedly|several times|more than one time) | multiple enrollments',
  ],
  nonRepeatable: ['nonrepeatable | non repeatable | unrepeatable'],
  repeat: [
    'repeat~ | repetition~ | retake~ | retaken | again | re (enroll~|enrollment|register~|registration|take~|taken) | reenroll~ | reenrollment | more than once | multiple times | repeatedly',
  ],
  not: [
    'not | no | never | neither | nor | none | prohibit~ | bar~ | forbidden | disallow~ | refuse~ | deny~ | ineligible | nothing',
  ],
  credits: ['[semester|quarter|term] (credit~|hour~|unit~|point~|ch|sh|s.h) [hour~|unit~]'],
  times: [
    'time~ | enrollment~ | attempt~ | registration~ | completion~ | occasion~ | taking~ | takings | offering~ | sitting~ | terms | semesters | quarters | instance~',
  ],
  often: ['once | twice | thrice | [a] single (enrollment|attempt|time|registration|completion|term|semester)'],
  ordinal: ['second | third | fourth | fifth | sixth'],
  take: ['take~ | taken | enroll~ | register~ | elect~ | attempted | complete~ | sign~ up | pass~'],
  earn: ['earn~ | receive~ | grant~ | award~ | given | obtain~ | gain~ | yield~ | collect~ | carry~'],
  neutral: [
    'allow~ | permit~ | permissible | allowable | vary~ | change~ | differ~ | different | new | distinct | rotate~ | provided | long | instructor~ | consent | permission | approval | department~ | departmental | adviser~',
    'independent | special | directed | first | initial | original | number | amount | eligible | regardless | whatever | focus | emphasis | title~ | subtitle~ | area~ | matter | research | thesis | project~ | elective~ | many | thereafter | after | field | discipline',
  ],
});

export type RepeatTag = NonNullable<ReturnType<typeof markRepeat>[number]['tag']>;
