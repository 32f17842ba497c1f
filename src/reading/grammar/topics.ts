import { CROSSLIST_CUE, GRADING_CUE, isCued, REPEAT_CUE, RESTRICTION_CUE, type Cue } from './cues.ts';
import type { Label } from './text/labels.ts';
import { introducesList, LIST_LABELS, type Statement } from './text/statements.ts';

type Labels = Pick<Statement, 'label' | 'paragraph'>;

/** A field is read from the statements under its labels, and from those elsewhere that hold one of its cues. */
interface Field {
  readonly labels: readonly (Label | undefined)[];
  readonly cue: Cue;
  readonly passesOver: (labels: Labels, words: string) => boolean;
}

const isList = ({ label }: Labels): boolean => introducesList(label) || label === 'exclusion';

const PLAIN_RULE =
  /^(?:(?:\w+ )?(?:consent|permission)(?: of (?:the )?\w+)? (?:is )?required\.?$|(?:restricted|open only) to )/i;

const RESTRICTION: Field = {
  labels: [...LIST_LABELS, 'restriction', 'exclusion'],
  cue: RESTRICTION_CUE,
  // A description may follow a short field on its line, but most talk of consent there is about that field.
  passesOver: ({ label, paragraph }, words) =>
    label !== undefined ||
    (paragraph !== undefined && !(['grading', 'crosslist'].includes(paragraph) && PLAIN_RULE.test(words))),
};
const REPEAT: Field = {
  labels: ['repeat'],
  cue: REPEAT_CUE,
  passesOver: ({ paragraph }, words) =>
    paragraph === 'crosslist' || (paragraph === 'exclusion' && !/be repeated/i.test(words)),
};
const CROSSLIST: Field = {
  labels: ['crosslist'],
  cue: CROSSLIST_CUE,
  // In a list, "cross-listed" speaks of a requisite, unless a semicolon has ended the list or its bracket closes it.
  passesOver: (labels, words) =>
    isList(labels) &&
    !/; ?(?:also )?(?:cross|same as|meets with|offered (?:as|with|jointly))(?![^(]*\))/i.test(words) &&
    !/\(Cross[^()]*\)\.?$/.test(words),
};
const GRADING: Field = { labels: ['grading'], cue: GRADING_CUE, passesOver: isList };

export type Topics = Readonly<Record<'restriction' | 'repeat' | 'crosslist' | 'grading', boolean>>;

/** The fields that a statement may speak of. */
export function topicsOf(labels: Labels, words: string): Topics {
  const concerns = (field: Field): boolean =>
    field.labels.includes(labels.label ?? labels.paragraph) ||
    (!field.passesOver(labels, words) && isCued(field.cue, words));
  return {
    restriction: concerns(RESTRICTION),
    repeat: concerns(REPEAT),
    crosslist: concerns(CROSSLIST),
    grading: concerns(GRADING),
  };
}
