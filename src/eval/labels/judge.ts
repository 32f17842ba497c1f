import type { ReadingField } from '../../domain/readings.ts';
import { isUngrouped, parseExpression, sameCourses, sameLogic } from './expression.ts';
import { SILENT } from './label.ts';

export type Verdict = 'right' | 'wrong' | 'open';

/** A stated label is one that silence would get wrong. */
export function isStated(field: ReadingField, label: string): boolean {
  return label !== SILENT[field];
}

/** `answer` is a reading written as a label, or null for one that was left open. */
export function judgeAnswer(field: ReadingField, label: string, answer: string | null): Verdict {
  if (answer === null) return 'open';
  if (answer === label) return 'right';
  if (field !== 'requisites' && field !== 'crosslist') return 'wrong';
  const [wanted, got] = [parseExpression(label), parseExpression(answer)];
  if (wanted === undefined || got === undefined || !sameCourses(wanted, got)) return 'wrong';
  if (field === 'crosslist' || isUngrouped(wanted)) return 'right';
  if (isUngrouped(got)) return 'open';
  return sameLogic(wanted, got) ? 'right' : 'wrong';
}
