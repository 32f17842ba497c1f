import type { Enforcement } from '../../../domain/vocabulary.ts';
import { plain, tricky, type Wording } from './wording.ts';

const CONSENT = 'hard-with-consent';

/** Slots: the courses `a` and `b`, and the laboratory `lab`. */
export const RESTRICTIONS: readonly Wording<Enforcement>[] = [
  plain('none', 'There are no prerequisites for this course.'),
  plain('none', 'Any student may enroll.'),
  plain('none', 'Prerequisites: none.'),
  plain('none', 'Enrollment is unrestricted.'),
  tricky('none', 'hard', 'The former prerequisite, {a}, has been dropped.', 'The course is now open to all students.'),
  tricky(
    'none',
    'hard',
    'No prior course is needed.',
    '~Students who have credit for {a} receive no credit for this course.',
  ),
  tricky('none', CONSENT, 'Neither a prerequisite nor the consent of the instructor is needed to register.'),
  tricky('none', 'hard', 'This course has no prerequisite.', '~It is itself a prerequisite for {a}.'),
  tricky('none', 'corequisite', 'No prerequisite or corequisite applies.', '~Seats are limited to 24.'),

  plain('advisory', '{a} is suggested as background.'),
  plain('advisory', 'Students are encouraged to take {a} first.'),
  plain('advisory', 'Recommended: {a} or {b}.'),
  plain('advisory', 'Familiarity with the material of {a} will be helpful.'),
  tricky('advisory', 'hard', '{a} is listed as a prerequisite for advising only, and is not checked at registration.'),
  tricky('advisory', 'hard', 'Completion of {a} is strongly advised but not required.'),
  tricky('advisory', 'hard', 'Lectures assume {a}.', 'Students who lack it may still register.'),
  tricky('advisory', 'corequisite', 'Taking {lab} in the same term is recommended, but optional.'),
  tricky('advisory', CONSENT, '{a} is useful preparation.', 'Students without it do not need permission to enroll.'),

  plain('hard', 'Prerequisite: {a}.'),
  plain('hard', 'Prerequisites: {a} and {b}, each with a grade of C or better.'),
  plain('hard', 'Enrollment is limited to students who have completed {a}.'),
  plain('hard', 'Students need credit for {a} or {b} before they can register.'),
  plain('hard', 'Registration is blocked until {a} has been passed.'),
  tricky('hard', CONSENT, 'Prerequisite: {a}.', 'The instructor cannot waive this requirement.'),
  tricky('hard', CONSENT, 'Both {a} and the permission of the instructor are required.'),
  tricky(
    'hard',
    CONSENT,
    '{a} is required.',
    '~A student who is dropped for lacking it may petition the dean after the term begins.',
  ),
  tricky('hard', 'advisory', '{a} is required for enrollment.', '~{b} is recommended as well.'),
  tricky('hard', CONSENT, 'Prerequisite: {a}.', '~Auditors need the consent of the instructor.'),
  tricky('hard', 'corequisite', '{a} must be completed in an earlier term.', 'It may not be taken concurrently.'),

  plain(CONSENT, 'Prerequisite: {a} or permission of the instructor.'),
  plain(CONSENT, '{a} is required unless the instructor approves otherwise.'),
  plain(CONSENT, "Open to students who have passed {a}, and to others with the instructor's consent."),
  tricky(CONSENT, 'hard', 'Students must first complete {a}.', 'The instructor may admit a student who has not.'),
  tricky(CONSENT, 'hard', 'Prerequisites: {a} and {b}.', 'Either may be waived by the instructor.'),
  tricky(
    CONSENT,
    'advisory',
    "Students who lack {a} need the instructor's approval to register.",
    '~{b} is recommended.',
  ),

  plain('corequisite', 'Corequisite: {lab}.'),
  plain('corequisite', 'Students must register for {lab} in the same term.'),
  plain('corequisite', 'Must be taken together with {lab}.'),
  tricky('corequisite', 'hard', '{lab} is required, and must be taken at the same time as this course.'),
  tricky('corequisite', 'advisory', 'Simultaneous enrollment in {lab} is mandatory.', '~{a} is helpful.'),
  tricky('corequisite', 'none', '~There is no prerequisite.', 'Students must, however, enroll concurrently in {lab}.'),
];
