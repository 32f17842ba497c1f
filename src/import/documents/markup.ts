import { decodeHTML } from 'entities';

const BREAK = /<\/?(?:p|br|div|li|ul|ol|tr|h\d)\b[^<>]*>/gi;
const INLINE = /<\/?(?:a|b|i|u|em|strong|span|font|sup|sub|table|tbody|td|th)\b[^<>]*>/gi;

/** Systems keep descriptions and titles as bits of HTML. Other text, such as `x < y`, comes back as it is. */
export function withoutMarkup(text: string): string {
  if (!text.includes('</') && !text.includes('<br') && !(text.includes('&') && /&#?\w+;/.test(text))) return text;
  return decodeHTML(text.replace(BREAK, '\n').replace(INLINE, ''))
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n');
}
