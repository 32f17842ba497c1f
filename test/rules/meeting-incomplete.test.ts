import { meets, testRule } from './harness.ts';

testRule(
  'F-6',
  [
    ['complete', { sections: { meetings: [meets('MW 09:00-09:50')] } }, 'pass'],
    ['days only', { sections: { meetings: [meets('MW')] } }, 'warning', 'on MW, with no time'],
    ['a time only', { sections: { meetings: [meets('09:00-09:50')] } }, 'warning', 'no days'],
    ['neither', { sections: { meetings: [meets('')] } }, 'pass'],
    ['a single date', { sections: { meetings: [meets('09:00-09:50', { lastDate: '2026-08-24' })] } }, 'pass'],
    ['zero credit', { sections: { credits: '0', meetings: [meets('MW')] } }, 'pass'],
    ['arranged', { sections: { type: 'Internship', meetings: [meets('MW')] } }, 'pass'],
    ['off by default', { sections: { meetings: [meets('MW')] }, policy: 'extends: standard' }, 'not checked', 'off'],
  ],
  { policy: 'rules: { F-6: warning }' },
);
