import { groupBy } from '../../domain/group-by.ts';
import { scoreMarks, type Scores } from '../runs/marks.ts';
import { fraction, table, withInterval } from '../text-table.ts';
import { marksOfPacket, PACKET_MEASURES, type AnsweredPacket } from './judge.ts';

/** `arms` are the run itself and what stands beside it, by name. */
export function packetScoresAsText(arms: Readonly<Record<string, Scores>>): string {
  const rows = PACKET_MEASURES.flatMap((measure) => [
    ...Object.entries(arms).flatMap(([arm, scores], index) => {
      const score = scores[measure];
      if (!score) return [];
      return [
        [index === 0 ? measure : '', arm, fraction(score.right), withInterval(score.right), score.wrong, score.open],
      ];
    }),
    [],
  ]);
  return table(['', '', 'Right', '(95% interval)', 'Wrong', 'Open'], rows);
}

export function familiesAsText(packets: readonly AnsweredPacket[]): string {
  const rows = [...groupBy(packets, ({ key }) => key.family ?? 'no family')].flatMap(([family, members]) => {
    const score = scoreMarks(members.flatMap(marksOfPacket))['whole packets'];
    return score ? [[family, fraction(score.right), score.wrong, score.open]] : [];
  });
  return table(['Whole packets, by family', 'Right', 'Wrong', 'Open'], rows.sort());
}
