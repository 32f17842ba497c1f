import { highestCredit, soleCredit } from '../../domain/credits.ts';
import { valueOf } from '../../domain/field.ts';
import { formatClock } from '../../domain/schedule.ts';
import { isOnRequest } from '../lookup/topics.ts';
import { hasTimes, isArranged, isExam, isOneOff } from '../minutes/meeting-kinds.ts';
import { PASS, type Rule } from '../rule.ts';

export const meetingIncomplete: Rule = {
  id: 'F-6',
  needs: { column: 'meeting time', has: (section) => section.meetings !== undefined },
  check({ section, entry }, { policy: { contactMinutes: settings } }) {
    const meeting = section.meetings?.find(
      (each) =>
        (each.days === null ? hasTimes(each) && !isOneOff(each) : each.start === null || each.end === null) &&
        !each.fault &&
        // Every weekday with no time is how full-time placements are listed.
        !each.days?.startsWith('MTWRF') &&
        !isExam(each, settings) &&
        !isArranged(each, settings),
    );
    if (!meeting || isArranged(section, settings) || valueOf(section.mode) === 'online-async') return PASS;
    // Students agree the hours of individual and variable-credit work, and a zero-credit section is a placeholder.
    const credits = valueOf(section.credits) ?? valueOf(entry.credits);
    if (credits && (highestCredit(credits) === 0 || (soleCredit(credits) === undefined && isOnRequest(entry))))
      return PASS;
    const [given, lacking] =
      meeting.days === null ? [`at ${formatClock(meeting.start ?? 0)}`, 'no days'] : [`on ${meeting.days}`, 'no time'];
    return {
      kind: 'finding',
      message: `A meeting is listed ${given}, with ${lacking}.`,
      compared: { catalog: 'days and a time', schedule: lacking },
      catalog: null,
    };
  },
};
