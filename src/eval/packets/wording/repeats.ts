import { plain, tricky, type Wording } from './wording.ts';

/** The enrolments allowed: one, all of `times`, or one fewer or more than those. */
export type Enrolments = 'one' | 'all' | 'fewer' | 'more';

/**
 * Slots: `own`, the course's credits; `total`, the cap in credits, also as `totalInWords`; `times`, the enrolments
 * in all ("three"); and `again`, the repeats after the first ("twice").
 */
export const REPEATS: readonly Wording<Enrolments>[] = [
  plain('one', 'This course cannot be repeated for credit.'),
  plain('one', 'Credit is given only once.'),
  plain('one', 'Not repeatable.'),
  plain('one', 'A student may earn credit for this course one time only.'),
  tricky('one', 'all', 'May be retaken to improve a grade, but no additional credit is earned.'),
  tricky(
    'one',
    'all',
    '~In earlier catalogs it could be repeated up to {total} credit hours.',
    'It is no longer repeatable.',
  ),
  tricky('one', 'all', 'May not be repeated, even when the topic changes.'),
  tricky(
    'one',
    'all',
    'Not repeatable for credit.',
    '~Up to {total} credit hours of courses at this level count toward the minor.',
  ),

  plain('all', 'Repeatable to a maximum of {total} credit hours.'),
  plain('all', 'May be repeated for credit, up to {totalInWords} credit hours in all.'),
  plain('all', 'Students may enroll up to {times} times for credit.'),
  plain('all', 'A student may earn no more than {total} credits in this course.'),
  plain('all', 'May be taken {times} times when the topic differs.'),
  plain('all', 'Repeatable; {total} credit hours maximum.'),
  tricky('all', 'fewer', 'After the first enrollment, it may be repeated {again}.'),
  tricky('all', 'fewer', 'May be repeated {again}, for {total} credit hours in total.'),
  tricky('all', 'more', 'May be repeated, to a limit of {times} enrollments including the first.'),
  tricky('all', 'one', 'Repeatable up to {total} credit hours.', '~At most {own} of them count toward the major.'),
  tricky(
    'all',
    'one',
    '~No more than {own} credit hours may be taken in one term.',
    'The overall limit is {total} credit hours.',
  ),
  tricky(
    'all',
    'one',
    '~May not be repeated with the same topic.',
    'With different topics, it may be taken for up to {total} credit hours.',
  ),
  tricky('all', 'one', 'Up to {total} credit hours may be earned, of which {own} may be applied to the degree.'),
];
