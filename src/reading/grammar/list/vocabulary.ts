import { vocabulary } from '../text/phrases.ts';

const OR_BETTER = '(or (better|higher|above|greater)|and above|minimum)';
const AT_LEAST = '(at least|no (lower|less|worse) than|not less than|a minimum of)';
const MARK = '(#grade|#number %)';
const GRADE_NOUN = `[a|an] [minimum|passing|final|letter] [course] (grade|grades|score|mark|standing) [of] [${AT_LEAST}] [a|an] ${MARK} [${OR_BETTER}]`;
const GRADE_BARE = `[${AT_LEAST}] [a|an] [minimum [of] [a]] ${MARK} [grade] ${OR_BETTER} [grade|grades] | (${AT_LEAST}|[a] minimum [of]) [a|an] ${MARK} [grade]`;
export const GRADE = `(${GRADE_NOUN}|${GRADE_BARE})`;

const ENROLLING = '(enrollment|registration|enrolled|registered|enroll|register|taking|taken)';
const CONCURRENT = `([students] [must] [be] (concurrent|concurrently|simultaneous|simultaneously|current|currently|co) [be] ${ENROLLING}|coregistration|coenrollment)`;
const DONE =
  '([successful|prior] completion [of]|[students] [must] [have|has] [successfully] (completed|taken|passed)|credit [in|for]|previous|prior|past|previously)';
const AT_ONCE =
  '(concurrently|simultaneously|concurrent|at the same time|in the same (term|semester|quarter)|[as] [a] corequisite)';
const MUST_FOLLOW = '[the] following (course|courses) must be (completed|taken)';
const EARLIER = '(previously|prior [to]|before|earlier|first|beforehand|[as] [a] prerequisite)';

/** The phrases of a list of requisites. "Before" and "after" say on which side of its course a phrase stands. */
export const markList = vocabulary({
  gradeBefore: [`[with] ${GRADE} (in|for|from) [each of|both] | (a|an) #grade in | ${MARK} in`],
  gradeAfter: [
    `[each|both|all] [completed|passed] [with] ${GRADE} [required|if completed] [in (each|both|all) [course|courses]] | with [a|an] #grade`,
    `must be (taken|completed|passed) with ${GRADE}`,
  ],
  eitherTimeBefore: [
    `${DONE} [with ${GRADE}] [,] (or|and/or) [be] (${CONCURRENT}|concurrent|enrollment|registration) [in|for|with] | ${CONCURRENT} [in] or ${DONE} [in|of]`,
    `(concurrent|concurrently|current) [with] or (after|previous|prior|following) [${ENROLLING}|completion] [in|of]`,
    `(after|following) or (concurrent|concurrently) with | (prerequisite|pre) or corequisite [of] | corequisite or prerequisite`,
    `${MUST_FOLLOW} previously or concurrently [:]`,
    '[must be] (preceded or accompanied|accompanied or preceded) by',
    `(credit|completion) or (concurrent|concurrently) [in|with] | [or] ${CONCURRENT} is (required #group|allowed|permitted) in`,
  ],
  eitherTimeAfter: [
    `[which|either|both|each] [of which] (may|can) be [taken|completed|enrolled [in]] ${AT_ONCE} | ${CONCURRENT} [is] (allowed|permitted|acceptable|accepted|ok)`,
    'if not [already|previously] (taken|completed) [previously|earlier|as a prerequisite] | unless (already|previously) (taken|completed)',
    '[which] (may|can) [also] be taken (before|beforehand|previously|earlier|first) | or (prior|previous) (completion|credit)',
    `or [taken] (${CONCURRENT}|concurrent|concurrently|corequisite) [in (it|same)|therein] | concurrency (allowed|permitted) | concurrent (ok|allowed)`,
    `[must be] [taken|completed] [either] (${EARLIER} or ${AT_ONCE}|${AT_ONCE} or ${EARLIER}|earlier or in the same term) [with this [course]]`,
  ],
  sameTimeBefore: [
    `[or] ${CONCURRENT} [is required] [or (credit|completion)] (in|with|for) | [taken] (concurrent|concurrently|simultaneously) with | corequisite (of|with|:)`,
    `${MUST_FOLLOW} concurrently [:] | must be taken [concurrently|simultaneously] with | parallel`,
  ],
  sameTimeAfter: [`[must be|to be|is|are] [taken] ${AT_ONCE} | ${CONCURRENT} [required]`],
  choice: [
    `[at least|any|a minimum of] #number [additional|other] [course|courses|class|classes] [with ${GRADE}] (of|from|among|out of|chosen from|selected from) [among] [either] [the following|these] [course|courses|classes] [:] | #number of the following #word [#word] [#word] courses :`,
    'any [one] of [the following|these] [courses] [:] | either [of] [the following] [:] | a course from',
  ],
  every: ['(all|each|both) of [the following] [courses] [:] | both'],
  completed: [
    '[students] [must] [have] [successfully|satisfactorily] (completed|passed|taken|complete|pass) | must have [earned]',
    '[the] [successful|satisfactory|prior|previous] completion of | [prior] credit (in|for) | [a] passing grade in',
    `${MUST_FOLLOW} previously [:] | must be completed previously [:] | as [a] prerequisite | this course requires`,
    'the former | passing | completing | [#number] (semesters|terms|quarters) of | [is|are] required | requires | [is a|are] prerequisite | prerequisite (include|includes) | [the] (course|courses|sequence|series)',
  ],
  orMore: ['(or|and) (higher|above|better|more|greater|beyond|older|later) | or (higher|above) (level|[#word] course)'],
  and: ['and [also] | plus | as well as | along with | together with | in addition to | +'],
  or: [
    'or [else] | , others (with|by) | or , #word [#word] [#word] , | otherwise [,] | alternatively [,] | failing that [,]',
  ],
  'and/or': ['and/or'],
  ',': [','],
  ';': ['; | .'],
});

export type ListTag = NonNullable<ReturnType<typeof markList>[number]['tag']>;
