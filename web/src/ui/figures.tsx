import { Link } from 'wouter';
import { count, number } from '../words/format.ts';

export interface Figure {
  readonly value: number;
  readonly label: string;
  readonly detail?: string;
  readonly href: string;
}

export function Figures({ figures }: { figures: readonly Figure[] }) {
  return (
    <ul className="figures">
      {figures.map(({ value, label, detail, href }) => (
        <li key={label}>
          <Link href={href}>
            <span className="label">{label}</span> <strong>{number(value)}</strong>{' '}
            <span className="under">{detail}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

interface Bar {
  readonly label: string;
  readonly href: string;
  readonly errors: number;
  readonly warnings: number;
  readonly excepted: number;
}

const KEYS = ['errors', 'warnings', 'excepted'] as const;
const ONE = { errors: 'error', warnings: 'warning', excepted: 'exception' };

/** Each bar has its numbers in words beside it, so its colours are never the only way to read it. */
export function Bars({ bars }: { bars: readonly Bar[] }) {
  const longest = Math.max(1, ...bars.map(({ errors, warnings, excepted }) => errors + warnings + excepted));
  return (
    <ul className="bars">
      {bars.map((bar) => (
        <li key={bar.href}>
          <Link href={bar.href}>{bar.label}</Link>
          <span className="source">
            {KEYS.flatMap((key) => (bar[key] > 0 ? count(bar[key], ONE[key]) : [])).join(', ') || 'none'}
          </span>
          <span className="bar">
            {KEYS.map(
              (key) =>
                bar[key] > 0 && <span key={key} className={key} style={{ width: `${(100 * bar[key]) / longest}%` }} />,
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}
