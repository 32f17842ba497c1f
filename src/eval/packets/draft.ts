import type { DeliveryMode, Enforcement } from '../../domain/vocabulary.ts';
import { DELIVERY_MODES } from '../../domain/vocabulary.ts';
import type { Random } from '../random.ts';
import { CROSSLISTS } from './wording/crosslists.ts';
import { REPEATS, type Enrolments } from './wording/repeats.ts';
import { RESTRICTIONS } from './wording/restrictions.ts';
import { fill, type Paragraph, type Wording } from './wording/wording.ts';

export const PACKET_GRADINGS = ['letter', 'pass-fail', 'satisfactory'] as const;
export type PacketGrading = (typeof PACKET_GRADINGS)[number];

/** A paragraph, what it was written to mean, and what it may be mistaken for. */
export interface Written<T> extends Paragraph {
  readonly value: T;
  readonly trap: T | undefined;
}

export interface DraftEntry {
  readonly course: string;
  readonly title: string;
  readonly credits: number;
  readonly grading: PacketGrading;
  readonly modes: readonly DeliveryMode[];
  readonly restriction: Written<Enforcement>;
  readonly repeat: Written<number>;
  readonly crosslist: Written<readonly string[]>;
}

export interface DraftSection {
  readonly entry: DraftEntry;
  readonly course: string;
  readonly number: string;
  readonly credits: number;
  readonly grading: PacketGrading;
  readonly mode: DeliveryMode;
  readonly restriction: Enforcement;
  readonly repeat: number;
  readonly crosslist: readonly string[];
  readonly minutes: number;
}

export type Standards = Readonly<Record<DeliveryMode, number>>;

/** A packet before it is printed. */
export interface Draft {
  readonly id: string;
  readonly department: string;
  readonly standards: Standards;
  readonly entries: readonly DraftEntry[];
  readonly sections: readonly DraftSection[];
  readonly notes: readonly string[];
}

const DEPARTMENTS = [
  ['ARCH', 'Architecture'],
  ['BOTN', 'Botany'],
  ['CLAS', 'Classics'],
  ['DANC', 'Dance'],
  ['FILM', 'Film'],
  ['GEOG', 'Geography'],
  ['JOUR', 'Journalism'],
  ['NUTR', 'Nutrition'],
  ['OCEA', 'Oceanography'],
  ['URBS', 'Urban Studies'],
] as const;
const TITLES = ['Methods of', 'Workshop in', 'Readings in', 'Problems in', 'History of', 'Colloquium in'];
const NOTES = [
  'Two rooms are still to be confirmed.',
  'The department returned its proofs on time.',
  'Evening sections follow the late bus timetable.',
];

const SMALL_NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const LARGER_NUMBERS: Readonly<Record<number, string>> = { 15: 'fifteen', 16: 'sixteen', 20: 'twenty' };
const inWords = (value: number): string => SMALL_NUMBERS[value] ?? LARGER_NUMBERS[value] ?? `${value}`;

function write<Meaning, T>(
  wording: Wording<Meaning>,
  slots: Readonly<Record<string, string | number>>,
  valueOf: (meaning: Meaning) => T,
): Written<T> {
  const trap = wording.trap === undefined ? undefined : valueOf(wording.trap);
  return { ...fill(wording, slots), value: valueOf(wording.means), trap };
}

function draftEntry(
  random: Random,
  home: (typeof DEPARTMENTS)[number],
  place: number,
  trickyOnly: boolean,
): DraftEntry {
  const [subject, field] = home;
  const choose = <M>(wordings: readonly Wording<M>[]): Wording<M> =>
    random.pick(wordings.filter((wording) => !trickyOnly || wording.trap !== undefined));
  const number = 300 + 20 * place + random.between(0, 18);
  const [credits, times] = [random.between(1, 5), random.between(2, 4)];
  const elsewhere = random.shuffled(DEPARTMENTS.filter((department) => department !== home));
  const partner = (index: number): string => `${elsewhere[index]?.[0] ?? ''} ${random.between(300, 499)}`;
  const partners = { p: partner(0), q: partner(1), x: partner(2) };
  const slots = {
    ...partners,
    a: `${subject} ${random.between(100, 199)}`,
    b: `${subject} ${random.between(200, 299)}`,
    lab: `${subject} ${number}L`,
    own: credits,
    total: credits * times,
    totalInWords: inWords(credits * times),
    times: inWords(times),
    again: ['once', 'twice'][times - 2] ?? `${inWords(times - 1)} times`,
  };
  const enrolments: Record<Enrolments, number> = { one: 1, all: times, fewer: times - 1, more: times + 1 };
  const modes = random.shuffled(DELIVERY_MODES).slice(0, random.between(1, 3));
  return {
    course: `${subject} ${number}`,
    title: `${random.pick(TITLES)} ${field}`,
    credits,
    grading: random.pick(PACKET_GRADINGS),
    modes: DELIVERY_MODES.filter((mode) => modes.includes(mode)),
    restriction: write(choose(RESTRICTIONS), slots, (meaning) => meaning),
    repeat: write(choose(REPEATS), slots, (meaning) => credits * enrolments[meaning]),
    crosslist: write(choose(CROSSLISTS), slots, (meaning) => meaning.map((slot) => partners[slot])),
  };
}

function faithfulSection(random: Random, entry: DraftEntry, place: number, standards: Standards): DraftSection {
  const { course, credits, grading, restriction, repeat, crosslist } = entry;
  const mode = random.pick(entry.modes);
  return {
    entry,
    course,
    number: `${place + 1}`.padStart(3, '0'),
    credits,
    grading,
    mode,
    restriction: restriction.value,
    repeat: repeat.value,
    crosslist: random.shuffled(crosslist.value),
    minutes: credits * standards[mode] + random.pick([0, 0, 25, 150]),
  };
}

/** A packet in which every section agrees with its entry. */
export function draftPacket(random: Random, id: string, trickyOnly: boolean): Draft {
  const home = random.pick(DEPARTMENTS);
  const live = random.pick([700, 750, 800]);
  const standards = { 'in-person': live, hybrid: random.pick([350, 500]), 'online-sync': live, 'online-async': 0 };
  const entries = Array.from({ length: random.between(4, 5) }, (_, place) =>
    draftEntry(random, home, place, trickyOnly),
  );
  const offered = [...entries, ...random.shuffled(entries).slice(0, random.between(0, 1))];
  const sections = offered.map((entry, place) => faithfulSection(random, entry, place, standards));
  return { id, department: `${home[1]} (${home[0]})`, standards, entries, sections, notes: [random.pick(NOTES)] };
}
