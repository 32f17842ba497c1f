import { best, sum } from '../box.ts';
import { tokensIn, tokensOf, type Language } from '../language.ts';
import { align, holdsRun } from '../sequence.ts';
import { textOf, type PlacedWord } from '../text.ts';

type Reading = readonly PlacedWord[];

/** What one read has at one place of the line. */
interface Ballot {
  readonly words: PlacedWord[];
  /** It runs on into the next place, so it can dissent, but not win. */
  straddles: boolean;
}

/** The weight of a read that saw nothing at a place. Tesseract drops words far more often than it invents them. */
const SILENCE = 0.2;
/** Even a word that Tesseract has no faith in is some evidence. */
const LEAST_VOTE = 0.25;
const ODD_VOTE = 0.4;

const keyOf = (words: Reading): string => tokensIn(words).join(' ');
/** Equal for `13A` and `13 A`: a space between a figure and a letter changes nothing. */
const piecesOf = (words: Reading): string[] => keyOf(words).match(/[\d.,]+|[^\d ]+/g) ?? [];
const meanConfidence = (words: Reading): number => sum(words.map((word) => word.confidence)) / (words.length || 1);

/** For each word of the reading, the first and last word of the pivot that its letters align with. */
function reachOf(reading: Reading, pivot: Reading): [number, number][] {
  const owners = pivot.flatMap((word, index) => Array<number>(word.text.length + 1).fill(index));
  const partners = align(textOf(reading), textOf(pivot), true);
  let [start, last] = [0, 0];
  return reading.map(({ text }) => {
    const met = [...partners.subarray(start, start + text.length)].flatMap((partner) => owners[partner] ?? []);
    start += text.length + 1;
    const first = met[0] ?? last;
    last = met.at(-1) ?? last;
    return [first, last];
  });
}

/** Cuts the line wherever most reads have a space. Gives one ballot for each place and read. */
function ballotsOf(readings: readonly Reading[], pivot: Reading): Ballot[][] {
  const reaches = readings.map((reading) => reachOf(reading, pivot));
  let place = -1;
  const placeOf = pivot.map((_, index) => {
    const joining = reaches.filter((reach) => reach.some(([first, last]) => first < index && last >= index));
    return joining.length * 2 >= readings.length ? place : ++place;
  });
  const places = Array.from({ length: place + 1 }, () => readings.map((): Ballot => ({ words: [], straddles: false })));
  readings.forEach((reading, voter) => {
    reading.forEach((word, index) => {
      const [first = 0, last = 0] = (reaches[voter]?.[index] ?? []).map((owner) => placeOf[owner]);
      for (const ballot of places.slice(first, last + 1).flatMap((ballots) => ballots[voter] ?? [])) {
        ballot.words.push(word);
        ballot.straddles ||= last > first;
      }
    });
  });
  return places;
}

/** The confidence of the two surest reads that have the word, times their side's share of the evidence. */
function backingOf(
  word: PlacedWord,
  winner: Reading,
  ballots: readonly Ballot[],
): { backing: number; unanimous: boolean } {
  const votes: number[] = [];
  let against = 0;
  for (const { words, straddles } of ballots) {
    const pieces = piecesOf(words);
    const respaced = straddles ? holdsRun(pieces, piecesOf(winner)) : pieces.join() === piecesOf(winner).join();
    const same = words.find((other) => keyOf([other]) === keyOf([word]));
    if (same || respaced) votes.push(same?.confidence ?? meanConfidence(words));
    else against += Math.max(SILENCE, meanConfidence(words.filter((other) => keyOf([other]) !== '')) ** 2);
  }
  const [surest = 0, next = 0] = votes.sort((a, b) => b - a);
  const share = sum(votes) / (sum(votes) + against || 1);
  return { backing: ((surest + next) / 2) * share, unanimous: against === 0 };
}

function elect(ballots: readonly Ballot[], language: Language, isOdd: (word: PlacedWord) => boolean): PlacedWord[] {
  const weightOf = ({ words }: Ballot): number =>
    words.length === 0 ? SILENCE : (LEAST_VOTE + meanConfidence(words)) * (words.some(isOdd) ? ODD_VOTE : 1);
  const eligible = ballots.filter((ballot) => !ballot.straddles);
  const tally = (ballot: Ballot, nameOf: (words: Reading) => string): number =>
    sum(eligible.filter(({ words }) => nameOf(words) === nameOf(ballot.words)).map(weightOf));
  // The letters decide. Among reads that agree on them, so does the punctuation.
  const winner = best(eligible, (ballot) => tally(ballot, keyOf) + tally(ballot, textOf) / 100)?.words ?? [];
  // A sign alone, which most reads do not see, is a speck.
  if (keyOf(winner) === '' && ballots.filter(({ words }) => words.length > 0).length * 2 <= ballots.length) return [];
  const others = [
    ...new Set(ballots.filter(({ words }) => keyOf(words) !== keyOf(winner)).map(({ words }) => textOf(words))),
  ];

  return winner.map((word) => {
    const tokens = tokensOf(word.text);
    // A stray sign is no matter, unless it may be a letter or a figure: `|` for 1.
    if (tokens.length === 0)
      return keyOf(winner) === '' && others.length > 0 ? { ...word, doubt: 'disputed', others } : word;
    const { backing: confidence, unanimous } = backingOf(word, winner, ballots);
    const backed = tokens.every((token) => confidence >= language.leastBacking(token));
    if (!backed && !unanimous) return { ...word, confidence, doubt: 'disputed', others };
    if (isOdd(word)) return { ...word, confidence, doubt: 'odd' };
    return backed ? { ...word, confidence } : { ...word, confidence, doubt: 'faint' };
  });
}

/**
 * Merges several reads of one line, word by word. A word's confidence becomes the backing that all reads give it.
 * `isOdd` tells a word that spelling or the ink speaks against.
 */
export function vote(all: readonly Reading[], language: Language, isOdd: (word: PlacedWord) => boolean): PlacedWord[] {
  const readings = all.filter((reading) => reading.length > 0);
  const likeness = (a: Reading, b: Reading): number => {
    const tokens = new Set(tokensIn(b));
    return tokensIn(a).filter((token) => tokens.has(token)).length;
  };
  const pivot = best(
    readings,
    (reading) => sum(readings.map((other) => likeness(reading, other))) + meanConfidence(reading),
  );
  if (!pivot) return [];
  // A read that skipped the whole line says nothing about its words, but one read alone proves none.
  const voters = readings.length === 1 && all.length > 1 ? [...readings, []] : readings;
  return ballotsOf(voters, pivot).flatMap((ballots) => elect(ballots, language, isOdd));
}
