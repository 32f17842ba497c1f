import { meets, testRule } from './harness.ts';

const offered = (text) => ({ entries: { text }, sections: { term: 'Fall 2026' } });

testRule('F-3', [
  ['in season', offered('When Offered: Fall and spring terms annually.'), 'pass'],
  [
    'out of season',
    offered('When Offered: Spring term annually.'),
    'warning',
    'Scheduled in fall, where the catalog offers it in spring',
  ],
  ['a sentence', offered('Lists and trees. Offered every spring.'), 'warning'],
  [
    'the season, from the dates',
    { entries: { text: 'Offered every spring.' }, sections: { meetings: [meets('M 09:00-09:50')] } },
    'warning',
  ],
  [
    'the season, from the policy',
    { ...offered('Offered every spring.'), policy: 'calendar: { season: spring }' },
    'pass',
  ],
  ['no season', { entries: { text: 'Offered every spring.' }, sections: { term: '202710' } }, 'not checked'],
  ['on demand', offered('When Offered: Spring term, or upon demand.'), 'not checked'],
  ['offered jointly', offered('Offered jointly with the Spring Institute.'), 'pass'],
  ['odd years, uncounted', offered('Offered fall of odd years.'), 'not checked', 'calendar.years'],
  [
    'odd years, by the calendar',
    { ...offered('Offered fall of odd years.'), policy: 'calendar: { years: calendar }' },
    'warning',
    'even year',
  ],
  [
    'odd years, by the end of the academic year',
    { ...offered('Offered fall of odd years.'), policy: 'calendar: { years: academic-end }' },
    'pass',
  ],
]);
