// An invented term of 20,000 sections, the same on every run.
const [SUBJECTS, COURSES, SECTIONS] = [125, 40, 4];

let seed = 1;
export const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
export const pick = (items) => items[Math.floor(random() * items.length)];
const subjects = Array.from(
  { length: SUBJECTS },
  (_, index) => `Q${String.fromCharCode(65 + index / 26, 65 + (index % 26))}`,
);
export const courses = subjects.flatMap((subject) =>
  Array.from({ length: COURSES }, (_, index) => [subject, 101 + index * 10]),
);

export function catalog() {
  const about = 'A survey of the field, its methods and its open questions, with weekly readings and a final project.';
  const rows = courses.map(([subject, number]) => {
    const unclear = `${subject} 101 is required or merely recommended, as the dean sees fit.`;
    const requisite = random() < 0.05 ? unclear : `Prerequisite: ${subject} 101.`;
    return `${subject} ${number},Studies ${number},3,"${about} ${number > 101 ? requisite : ''}"`;
  });
  return ['Course,Title,Credits,Description', ...rows].join('\n');
}

/** Each call plants other faults, in about one section in twelve. */
export function schedule() {
  const rows = courses.flatMap(([subject, number], course) =>
    Array.from({ length: SECTIONS }, (_, section) => [
      ...['Fall 2026', 10_000 + course * SECTIONS + section, subject, number, section + 1, `Studies ${number}`],
      ...[random() < 0.08 ? 4 : 3, 'MWF', '09:00', '09:50', '2026-08-24', '2026-12-11'],
      ...(number > 101 ? ['Hard', `${subject} 101`] : ['None', '']),
    ]),
  );
  return [
    'Term,CRN,Subject,Number,Section,Title,Credits,Days,Start,End,Start Date,End Date,Restriction,Prerequisites',
    ...rows,
  ].join('\n');
}
