import type { Context } from '../context.ts';
import type { CourseOutcome, Rule } from '../rule.ts';

export const FURTHER_RULES: readonly Rule[] = [];

/** Findings about the term's courses that have no section. */
export const courseFindings: (context: Context) => CourseOutcome[] = () => [];
