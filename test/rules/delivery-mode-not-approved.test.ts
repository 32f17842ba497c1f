import { testRule, UNCLEAR } from './harness.ts';

testRule('C-9', [
  ['approved', { entries: { modes: ['in-person', 'hybrid'] }, sections: { mode: 'hybrid' } }, 'pass'],
  ['not approved', { entries: { modes: ['in-person'] }, sections: { mode: 'online-sync' } }, 'error', 'only in-person'],
  ['an unknown local code', { entries: { modes: ['in-person'] }, sections: { mode: UNCLEAR } }, 'review'],
  ['no list of modes', { sections: { mode: 'hybrid' } }, 'not checked'],
]);
