/*
 * Most sentences of a catalog only describe, and cutting them into tokens would be most of the work. A sentence under
 * no label is parsed for a field only if it has a sure cue, or a weak cue together with a word of the field's topic.
 */
export interface Cue {
  readonly sure: RegExp;
  readonly weak: RegExp;
  readonly topic: RegExp;
}

export function isCued({ sure, weak, topic }: Cue, sentence: string): boolean {
  return sure.test(sentence) || (weak.test(sentence) && topic.test(sentence));
}

export const RESTRICTION_CUE: Cue = {
  sure: /requisite|^(?:preparation|(?:course )?requirements?):|\br: |approval of|\b(?:pre|co)[- ]?req|approval (?:is )?required|reserved for|restricted to|open only|may not enrol|signature| is by |advisable|ideally|for granted|good preparation|consent|permission|audition|recommended|helpful|assumed|^assumes|helps? to have|is useful\.|^accompan|^(?:limit|restrict)ed|by (?:appl|interv)|via a/i,
  weak: /^after|before (?:pass|complet)|admitted|taken with|or equiv|requir|must|need|permit|approv|restrict|limited|reserved|\bopen\b|only|recommend|suggest|advis|encourag|helps? to|ha(?:s|ve) to |same (?:term|semester|quarter|time)|may wish|useful|benefi|desir|prefer|assum|presum|presuppos|expect|should|concurren|simultaneous|conjunction|necessary|mandatory|essential|a plus|an a(?:sset|dvantage)|credit|without|waive/i,
  topic:
    /\d|high school|members|\bsome |should know|knowledge|background|experience|familiar|proficien|fluen|exposure|course ?work|prepar|acquaint|grounding|understanding|skill|abilit|competen|comfort|maturity|prior|previous|appl[yi]|interview|placement|gpa|portfolio|standing|m[ai][jn]or|graduate|freshm|sophomore|junior|senior|upper|first-year|doctoral|ph\.?d|master|program|honou?rs|admi[ts]|accept|regist|enrol|(?:students|residents) only|to (?:\S+ ){0,4}students|only students|those|instructor|department|director|advis[eo]r|faculty|courses taken/i,
};

export const REPEAT_CUE: Cue = {
  sure: /repeat|retak|as often as|re-?(?:enrol|elect|regist)/i,
  weak: /\btimes?\b|twice|\bonce\b|again|total|max|up to|no more than|limited|enrol+ments|attempts|multiple|repetition/i,
  topic: /credit|\bcr\b|units?\b|hours|\btaken?\b|enrol|regist|attempts|completions|course may be completed|elected/i,
};

export const CROSSLIST_CUE: Cue = {
  sure: /cross[- ]?list|same (?:\w+ )?as|jointly|conjoin|co-?list|co-?meet|also (?:offered|listed)/i,
  weak: /list(?:ed|ing)|also |joint|meets? |identical|concurrent|(?:offered|taught|held|combined) (?:with|in conj|together)|convene|same c|co-?sched|^\s*\([A-Z]{2}|^[A-Z][A-Z\d ]{1,12}\/|stacked|piggyb|offered as|doubles|under the|it as/i,
  topic: /\d/,
};

export const GRADING_CUE: Cue = {
  sure: /\b(?:s|p|cr?|pass|credit)\s?[/-]\s?(?:u|n|np|f|nc|no|fail|not)\b|satisfactory/i,
  weak: /\bgrad(?:ed|ing|es?)\b/i,
  topic: /letter|pass|a-f|audit|credit/i,
};
