const CLOCK = /^(\d{1,2}):?(\d\d)(?::00)?\s*(?:([ap])\.?m?\.?)?$/i;

/** Reads `2:00PM`, `14:00` and `1400` as minutes after midnight. Undefined for anything else. */
export function parseTime(text: string): number | undefined {
  const [, hourText, minuteText, half] = CLOCK.exec(text) ?? [];
  const [hour, minute] = [Number(hourText), Number(minuteText)];
  if (!(minute < 60 && hour < (half ? 13 : 24))) return undefined;
  return (half ? (hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hour) * 60 + minute;
}
