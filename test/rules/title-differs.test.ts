import { testRule } from './harness.ts';

const titles = (cataloged, scheduled) => ({ entries: { title: cataloged }, sections: { title: scheduled } });

testRule('F-5', [
  [
    'a word is swapped',
    titles('Drug and Gene Delivery', 'DRUG & GENE DISCOVERY'),
    'warning',
    '"discovery" stands in place of "delivery"',
  ],
  ['no word in common', titles('Human Population', 'Circadian Biology'), 'warning'],
  ['abbreviated', titles('Introduction to Engineering Design II', 'INTRO ENGR DSGN 2'), 'pass'],
  ['cut short', titles('Multivariable Calculus and Matrix Algebra', 'Multivariable Calculus & Ma'), 'pass'],
  ['inflected', titles('Biological Imaging', 'Biological Image'), 'pass'],
  ['initials', titles('Applied Geographic Information Systems Laboratory', 'Applied GISL'), 'pass'],
  ['a topics course', titles('Topics in Music', 'History of Rock'), 'pass'],
  [
    'a repeatable course',
    { entries: { title: 'Great Authors', reads: { repeat: { kind: 'unlimited' } } }, sections: { title: 'Chaucer' } },
    'pass',
  ],
  ['no title', titles('Logic', ''), 'not checked'],
]);
