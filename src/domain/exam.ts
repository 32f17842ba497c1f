const EXAM =
  /^(?:FI|MI|TES|EXM?|FI?NL|FINX|FEXM?|FEXAM|MID[TX]|MI?D?TRM|EXA?M\d)$|\b(?:exams?|examinations?|finals?|mid-?terms?|tests?)\b/i;

/** True for the usual names and codes of a meeting that is an exam, and no class. */
export const namesExam = (type: string): boolean => EXAM.test(type);
