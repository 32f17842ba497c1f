import { testRule } from './harness.ts';

const topic = (scheduled, course, title) => ({
  entries: [
    { course: 'CS 490', title: 'Topics in Computing' },
    { course, title },
  ],
  sections: { course: 'CS 490', title: scheduled },
});

testRule('F-4', [
  ['a cataloged title', topic('Computer Graphics', 'CS 460', 'Computer Graphics'), 'warning', 'CS 460'],
  ['abbreviated', topic('COMP GRAPHICS', 'CS 460', 'Computer Graphics'), 'warning'],
  ['another level', topic('Computer Graphics', 'CS 160', 'Computer Graphics'), 'pass'],
  ['another subject', topic('Computer Graphics', 'ART 460', 'Computer Graphics'), 'pass'],
  ['a near title', topic('AI and Society', 'CS 460', 'IT and Society'), 'pass'],
]);
