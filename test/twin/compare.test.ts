import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { judgeBook } from '../../src/twin/book/report.ts';
import { languageNamed, tokensOf } from '../../src/twin/language.ts';
import { pageMarkdown, suspectsOf } from '../../src/twin/markdown.ts';
import { judgeInContext } from '../../src/twin/repair/context.ts';
import { settleSpans } from '../../src/twin/repair/flowing.ts';
import { vote } from '../../src/twin/repair/vote.ts';
import { textOf, wordsOf } from '../../src/twin/text.ts';
import { compareReads } from '../../src/twin/verify/compare.ts';
import { flagsOf } from '../../src/twin/verify/flags.ts';
import { paragraph, table, wordsOfText } from './scans.ts';

const [english, arabic] = [languageNamed('en-US'), languageNamed('Arabic')];
const boxAt = (left) => ({ left, right: left + 40, top: 0, bottom: 20 });
const placed = (text, confidence = 0.95) =>
  wordsOfText(text, confidence).map((word, index) => ({ ...word, box: boxAt(50 * index) }));
const marked = (words) => words.map(({ text, doubt }) => (doubt ? `${text}?` : text)).join(' ');

describe('the class of a page', () => {
  const text = 'ذهب الولد إلى السوق في الصباح ثم عاد';
  test.each([
    ['clean', [paragraph(`${text} ٣`)], [paragraph(`${text.replace('ذهب', 'ذَهَـبَ')}، 3`)]],
    ['wording', [paragraph(text)], [paragraph(text.replace('السوق', 'الشوق'))]],
    ['ordering', [paragraph(text)], [paragraph('في الصباح ثم عاد ذهب الولد إلى السوق')]],
    ['illegible', [paragraph(text)], [paragraph(text.replace('السوق', '[غير مقروء]'))]],
    ['latin', [paragraph(`${text} NaCl`)], [paragraph(`${text} NaCI`)]],
    ['numeric', [paragraph(`${text} 3.5 NaCl`)], [paragraph(`${text} 35 NaCI`)]],
    ['wording', [paragraph(text)], [paragraph('ذهب الولد إلى')]],
    ['omission', [paragraph(`${text} 7`)], [paragraph('ذهب الولد إلى')]],
    ['structure', [table(['1', '2'], ['3', '4'])], [table(['1', '2', '3', '4'])]],
  ])('%s', (expected, first, second) => {
    expect(compareReads(first, second, arabic).class).toBe(expected);
    expect(compareReads(second, first, arabic).class).toBe(expected);
  });

  test('the sequence never agrees better than the bag of words', () => {
    const page = fc
      .array(fc.constantFrom('a', 'b', 'c', '1'), { maxLength: 12 })
      .map((words) => [paragraph(words.join(' '))]);
    const holds = (first, second) => {
      const { agreement } = compareReads(first, second, english);
      return agreement.sequence <= agreement.bag && compareReads(first, first, english).class === 'clean';
    };
    fc.assert(fc.property(page, page, holds), { seed: 7 });
  });
});

describe('a vote', () => {
  const isOdd = ({ text }) => !tokensOf(text).every(english.canSpell);
  test.each([
    [['worth 3 credits', 'worth 3 credits'], 'worth 3 credits'],
    [['worth 3 credits', 'worth 8 credits'], 'worth 3? credits'],
    [['worth 8 credits', 'worth 3 credits', 'worth 3 credits'], 'worth 3? credits'],
    [['worth credits', 'worth 3 credits'], 'worth 3? credits'],
    [['born Jan uary', 'born January', 'born January'], 'born January?'],
    [['room 13A', 'room 13 A', 'room 13 A'], 'room 13 A'],
    [['in l904', 'in 1904'], 'in 1904?'],
    [['. some words', 'some words', 'some words'], 'some words'],
    [['seen once', ''], 'seen? once?'],
  ])('%j gives %s', (readings, expected) => {
    expect(
      marked(
        vote(
          readings.map((text) => placed(text)),
          english,
          isOdd,
        ),
      ),
    ).toBe(expected);
  });

  test('doubts what the reads agree on without confidence', () => {
    expect(vote([placed('330', 0.6), placed('330', 0.7)], english, isOdd)).toMatchObject([{ doubt: 'faint' }]);
  });
});

test.each([
  ['Tioga:0.97 and Tioga:0.8', 'Tioga and Tioga'],
  ['Tioga:0.9 and Tioga:0.8', 'Tioga? and Tioga?'],
  ['GEOL:0.9 GEOL:0.9 GEOL:0.9 GEOL:0.8 GEOI:0.9', 'GEOL GEOL GEOL GEOL? GEOI?'],
  ['1904 and 1904:0.8', '1904 and 1904?'],
  ['a prelimi-:0.9\nnary:0.9 step', 'a prelimi- nary step'],
  ['a car-:0.92\ndig:0.92 step', 'a car-? dig? step'],
  ['born born horn born', 'born born horn? born'],
])('on its page, %j is judged as %j', (text, expected) => {
  const read = (word) => placed(word.split(':')[0], Number(word.split(':')[1] ?? 0.97));
  const lines = text.split('\n').map((line) => {
    const words = line.split(' ').flatMap(read);
    return { words: vote([words, words], english, () => false) };
  });
  expect(marked(wordsOf(judgeInContext([{ kind: 'paragraph', lines }], english)))).toBe(expected);
});

describe("a dispute with a model's read", () => {
  test.each([
    ['the crop backs the other read', 'a tall tree grew', 'a tall free grew', 'a tall free grew', 'a tall free grew'],
    ['the crop backs the model', 'a tall tree grew', 'a tall free grew', 'a tall tree grew', 'a tall tree grew'],
    ['the crop backs neither', 'a tall tree grew', 'a tall free grew', 'a tall three grew', 'a tall tree? grew'],
    ['the model repeats its own figure', 'sum is 12 here', 'sum is 13 here', 'sum is 12 here', 'sum is 12? here'],
    [
      'the model dropped a word',
      'may be repeated',
      'may not be repeated',
      'may not be repeated',
      'may not be repeated',
    ],
    ['a dropped word is not settled', 'may be repeated', 'may not be repeated', 'blur', 'may not? be repeated'],
    ['only the order differs', 'a b c d e f', 'd e f a b c', 'blur', 'a b c d e f'],
  ])('%s', async (_, first, other, third, expected) => {
    const second = [{ kind: 'paragraph', lines: [{ words: placed(other) }] }];
    const { blocks } = await settleSpans({
      first: [paragraph(first)],
      second,
      locator: second,
      readCrop: async () => wordsOfText(third),
    });
    expect(marked(wordsOf(blocks))).toBe(expected);
  });
});

describe('flags', () => {
  const bare = { textHeight: 20, rules: { horizontal: [], vertical: [] } };
  const ruled = {
    ...bare,
    rules: { vertical: [], horizontal: [0, 100].map((top) => ({ left: 0, right: 500, top, bottom: top + 2 })) },
  };
  const seen = (text) => [{ kind: 'paragraph', lines: [{ words: placed(text) }] }];
  const caption = (text) => ({ ...paragraph(text), kind: 'caption' });
  test.each([
    [['table-without-grid'], table(['a', 'b']), 'a b', bare, english],
    [[], table(['a', 'b']), 'a b', ruled, english],
    [['caption-without-number'], caption('A view of the lake'), 'A view of the lake', bare, english],
    [['caption-without-number'], caption('Figure 4 A lake'), 'A lake', bare, english],
    [[], caption('Figure 4 A lake'), 'Figure 4 A lake', bare, english],
    [['mirrored-table'], table(['يسار', 'يمين']), 'يسار يمين', ruled, arabic],
    [[], table(['يمين', 'يسار']), 'يسار يمين', ruled, arabic],
  ])('%j, case %#', (expected, block, leftToRight, geometry, language) => {
    expect(flagsOf([block], seen(leftToRight), geometry, language)).toEqual(expected);
  });
});

describe('the grade', () => {
  const book = (length, sequence, more = () => ({})) =>
    Array.from({ length }, (_, index) => ({
      page: index + 1,
      status: 'done',
      words: 100,
      risk: 0,
      agreement: { sequence },
      ...more(index + 1),
    }));

  test.each([
    [0.95, 'A', true],
    [0.9499, 'B', true],
    [0.9, 'B', true],
    [0.8999, 'C', false],
    [0.79, 'F', false],
  ])('agreement %s is %s', (sequence, grade, passed) => {
    expect(judgeBook(book(3, sequence), 'seed')).toMatchObject({ grade, gate: { passed } });
  });

  test('comes from a seeded sample, and risky pages are not folded in', () => {
    const { sample } = judgeBook(book(100, 1), 'one');
    expect(sample.pages).toHaveLength(12);
    expect(judgeBook(book(100, 1), 'two').sample.pages).not.toEqual(sample.pages);
    const risky = book(100, 1, (page) =>
      sample.pages.includes(page) ? {} : { risk: 1, agreement: { sequence: 0.5 } },
    );
    expect(judgeBook(risky, 'one')).toMatchObject({ sample, grade: 'A', risky_sample: { agreement: 0.5 } });
  });

  test('passes the gate with no small sample, missing page or blank book', () => {
    expect(judgeBook(book(20, 1), 'seed', 5).gate.passed).toBe(false);
    const failed = book(20, 1, (page) => (page === 3 ? { status: 'failed' } : {}));
    expect(judgeBook(failed, 'seed')).toMatchObject({ status: 'DEGRADED', gate: { passed: false } });
    expect(
      judgeBook(
        book(2, 1, () => ({ words: 0 })),
        'seed',
      ),
    ).toMatchObject({ grade: null, gate: { passed: false } });
  });
});

describe('Markdown', () => {
  test('keeps printed signs as text', () => {
    expect(pageMarkdown([paragraph('# <b>x</b> [a](b)', '1. two'), table(['a|b'])])).toBe(
      '\\# \\<b\\>x\\</b\\> [a\\](b)\n1\\. two\n\n| a\\|b |\n| --- |\n',
    );
  });

  test('a word broken over two lines is one suspect', () => {
    const block = paragraph('we be-', 'lieve it');
    block.lines[1].words[0].doubt = 'faint';
    expect(suspectsOf([block]).map(({ text }) => text)).toEqual(['be-\nlieve']);
    expect(textOf(wordsOf([block]))).toBe('we be- lieve it');
  });
});

test.each([
  ['بدرء', 'بدرء'],
  ['قريشء', 'قريش،'],
  ['السماء', 'السماء'],
  ['والجزء', 'والجزء'],
  ['ألفاًء', 'ألفاً،'],
])('a final hamza in %s is a comma only where spelling allows none', (read, expected) => {
  expect(arabic.restoreSigns(read)).toBe(expected);
});
