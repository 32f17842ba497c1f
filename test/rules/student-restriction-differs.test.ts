import { testRule } from './harness.ts';

const sides = (text, studentRestriction) => ({ entries: { text }, sections: { studentRestriction } });

testRule(
  'F-7',
  [
    ['the same standing', sides('Open only to seniors.', 'Senior'), 'pass'],
    ['a wider one', sides('Open only to seniors.', 'Junior, Senior'), 'warning', 'junior or senior standing'],
    ['a floor', sides('Prerequisite: junior standing.', 'JR, SR'), 'pass'],
    ['not enforced', sides('Prerequisite: junior standing.', ''), 'warning'],
    [
      'not enforced, but consent would do',
      sides('Prerequisite: junior standing or consent of instructor.', ''),
      'pass',
    ],
    ['the same major', sides('Restricted to nursing majors.', 'Major: Nursing'), 'pass'],
    ['a major in other words', sides('Restricted to nursing majors.', 'Major: BSN'), 'not checked'],
    ['a silent entry', sides('Lists and trees.', 'Senior'), 'pass'],
    ['an exclusion', sides('Not open to seniors only.', 'Junior'), 'pass'],
    ['words that are not understood', sides('Open only to seniors.', 'Cohort 7'), 'not checked'],
  ],
  { policy: 'rules: { F-7: warning }' },
);
