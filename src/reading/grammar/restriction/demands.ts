import { hasVerb } from '../text/clauses.ts';
import { vocabulary } from '../text/phrases.ts';
import { obstacles } from '../text/plain-words.ts';
import type { Construction, RestrictionClause } from './clause.ts';
import { ASIDE, doubt } from './meaning.ts';
import { isBuiltOnPreparation } from './preparation.ts';
import { requiresCondition, requiresCourses } from './required.ts';

const REGISTERING = '[being|they|course] (register~|registration|enroll~|enrollment)';

const markSteps = vocabulary({
  due: [`(in order to|before|prior to|eligible to|allowed to|in advance of) ${REGISTERING}`],
  goal: [`to ${REGISTERING}`],
  selection: ['(by|via|through) [#word] (application|audition|interview)'],
});

/** A course with no verb of need: "Taken concurrently with X", "After X", "Pass X first". */
function statesTiming(clause: RestrictionClause): boolean {
  const { labelled } = clause.around;
  const isTakenWith =
    clause.affirms('sameTime', 'eitherTime') &&
    (labelled || clause.says('corequisite') || clause.at('sameTime', 'eitherTime') <= 3);
  if (
    isTakenWith &&
    clause.says('corequisite taken take enrollment registration enroll register coregister available') &&
    (!clause.says('may can') || clause.says('only'))
  )
    return true;
  if (clause.saysAt(0, 'after concurrently concurrent'))
    return clause.slice(1, 3).courses.length > 0 && !hasVerb(clause.tokens);
  const isOrder =
    labelled &&
    clause.slice(0, 2).says('take complete pass finish') &&
    clause.has('before') &&
    !clause.around.sentence.has('advise', 'not', 'unneeded');
  const isWayIn =
    labelled &&
    ((clause.has('enter') && clause.has('consent') && clause.says('or')) ||
      (clause.has('enter') && clause.says('by upon') && clause.has('before')) ||
      (clause.saysAt(0, 'also') && clause.saysAt(1, '#course') && !hasVerb(clause.tokens)));
  return isOrder || isWayIn || (clause.saysAt(0, 'only') && clause.has('before', 'enter'));
}

/** "… only", as the last word on who may register. */
function closesWithOnly(clause: RestrictionClause): boolean {
  const at = clause.marks.findLastIndex((mark) => mark.tokens[0]?.word === 'only');
  const followsPeople = clause.saysAt(at - 1, 'students majors') && clause.saysAt(at + 1, 'and or , #group');
  const isLast = at > 0 && at === clause.marks.length - 1 && !clause.has('not');
  return (
    (isLast || followsPeople) && !clause.says('grade grades grading graded basis credit hours counts f u purposes')
  );
}

export const BARRED: Record<string, Construction> = {
  'barred-without'(clause) {
    const { labelled, lead, sentence } = clause.around;
    const isBarred = clause.has('without')
      ? clause.shutsOut
      : lead === 'unless' && sentence.has('not', 'bar') && !clause.has('not');
    if (!isBarred || clause.has('unchecked', 'unneeded', 'advise', 'expect')) return undefined;
    if (clause.courses.length > 0) return requiresCourses(clause, 'stressed');
    if (labelled && !clause.has('consent', 'audience', 'gate')) return [{ kind: 'insists' }];
    if (clause.before('not', 'bar').says('who') && clause.at('not', 'bar') < clause.at('without'))
      return [doubt('it may bind some students only', 'hard')];
    return clause.has('consent', 'gate', 'audience') && (labelled || clause.has('enter', 'open'))
      ? requiresCondition(clause)
      : undefined;
  },
};

/** Clauses that require something. */
export const DEMANDS: Record<string, Construction> = {
  'required-course'(clause) {
    const { labelled } = clause.around;
    if (clause.courses.length === 0 || clause.has('without') || clause.after('only').tokens[0]?.value !== undefined)
      return undefined;
    const isStressed = clause.affirms('need', 'enforce', 'only', 'preference') || clause.denies('unneeded');
    const isNamed = clause.affirms('prerequisite') && (labelled || clause.says('prerequisite'));
    if (!isStressed && !isNamed && !statesTiming(clause)) return undefined;
    if (clause.after('need').saysAt(0, 'not')) return [{ kind: 'overlaps', courses: clause.courses }];
    const isConditional = clause.says('if when whenever whether') && !clause.has('only', 'enter');
    const forWhom =
      clause.after('need', 'prerequisite').saysAt(0, 'for') &&
      !clause
        .after('need', 'prerequisite')
        .slice(0, 5)
        .says('all every everyone this registration enrollment entry both admission joining enrolling registering') &&
      !clause.has('regular');
    const namesWhom =
      forWhom ||
      (clause.has('audience') &&
        (!labelled ||
          clause.says('majors') ||
          (clause.before('need', 'prerequisite', 'only').has('audience') && clause.says('must'))));
    if (namesWhom || isConditional || (clause.has('waive') && !clause.has('only')))
      return [doubt('it may bind some students only', 'corequisite', true)];
    if (!labelled && clause.says('sequence order year'))
      return [doubt('it may give only the order of a sequence', 'hard', true)];
    return requiresCourses(clause, isStressed ? 'stressed' : undefined);
  },

  'limited-to-some-students'(clause) {
    const isOfCourse = clause.saysAt(0, 'enrollment registration') && clause.slice(1, 2).says('in');
    const isLimit = clause.affirms('only') && (clause.around.labelled || clause.at('only') <= 4 || isOfCourse);
    if (!isLimit && !closesWithOnly(clause) && !(clause.saysAt(0, 'only') && clause.affirms('enter'))) return undefined;
    if (clause.after('only').tokens[0]?.value !== undefined) {
      return [clause.has('audience') ? doubt('it caps the seats, and may restrict them', 'hard') : ASIDE];
    }
    return clause.has('audience', 'gate') || clause.says('student students those participants members')
      ? requiresCondition(clause)
      : undefined;
  },

  'step-before-registering'(clause) {
    if (
      clause.has('not') ||
      clause.courses.length > 0 ||
      (obstacles(clause.marks).length === 0 && clause.around.labelled && !clause.has('gate'))
    )
      return undefined;
    const steps = markSteps(clause.tokens);
    const isDue =
      steps.some(({ tag }, at) => tag === 'due' || (tag === 'goal' && at === 0)) &&
      clause.has('need') &&
      !clause.says('may');
    const selection = steps.findIndex(({ tag }) => tag === 'selection');
    const isSelected =
      selection === 0 ||
      (selection > 0 &&
        clause.slice(0, 3).says('admission enrollment registration entry membership placement participation'));
    return isDue || isSelected ? requiresCondition(clause) : undefined;
  },

  'required-standing'(clause) {
    if (clause.has('not') || !clause.has('need', 'prerequisite', 'enforce')) return undefined;
    const { labelled } = clause.around;
    // "All necessary background is taught": the need is only an attribute.
    if (
      clause.slice(0, 3).says('necessary needed') &&
      clause.slice(1, 4).has('preparation') &&
      clause.at('need') < clause.at('preparation')
    )
      return undefined;
    const mustBe = clause.at('need') <= 1 && clause.after('need').saysAt(0, 'be have') && clause.has('audience');
    const isNamed = labelled
      ? clause.has('audience', 'gate', 'preparation') && !clause.says('this that')
      : isBuiltOnPreparation(clause, 'need', 'prerequisite');
    if (mustBe || isNamed) return requiresCondition(clause);
    return labelled && obstacles(clause.marks).length === 0 && !clause.has('sameTime')
      ? [{ kind: 'insists' }]
      : undefined;
  },
};
