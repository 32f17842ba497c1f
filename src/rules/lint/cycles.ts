import type { Entry } from '../../domain/catalog.ts';
import { groupBy } from '../../domain/group-by.ts';
import type { LintFinding } from '../../domain/lint.ts';
import { coursesOf, hasOpenGrouping, isMet, type Leaf } from '../../domain/requisite.ts';
import type { CatalogContext } from '../context.ts';
import { cite } from '../rule.ts';
import { lintFinding, ownRequisite } from './finding.ts';

/** Each entry with the entries that it waits for. */
type Graph = Map<Entry, Entry[]>;

function reversed(graph: Graph): Map<Entry, Entry[]> {
  const edges = [...graph].flatMap(([from, targets]) => targets.map((to) => ({ from, to })));
  return new Map([...groupBy(edges, ({ to }) => to)].map(([to, same]) => [to, same.map(({ from }) => from)]));
}

/** Removes every entry that passes the test, and tries again those that each removal bears on. */
function whittle(graph: Graph, affected: Graph, goes: (entry: Entry) => boolean): void {
  const queue = [...graph.keys()];
  for (const entry of queue) {
    if (!graph.has(entry) || !goes(entry)) continue;
    graph.delete(entry);
    for (const other of affected.get(entry) ?? []) queue.push(other);
  }
}

function shortestCycle(start: Entry, graph: Graph): Entry[] {
  const cameFrom = new Map<Entry, Entry>();
  const queue = [start];
  for (const entry of queue) {
    for (const next of graph.get(entry) ?? []) {
      if (!graph.has(next) || cameFrom.has(next)) continue;
      cameFrom.set(next, entry);
      queue.push(next);
      if (next !== start) continue;
      const cycle: Entry[] = [];
      for (let step = entry; step !== start; step = cameFrom.get(step) ?? start) cycle.push(step);
      return [start, ...cycle.reverse()];
    }
  }
  return [];
}

const STEPS_QUOTED = 6;

/** Courses that no student can ever reach, because each must come before the next. Any other way in breaks a cycle. */
export function requisiteCycles(catalog: CatalogContext): LintFinding[] {
  function mustPrecede(leaf: Leaf, entry: Entry): Entry | undefined {
    if (!('course' in leaf) || (leaf.timing ?? 'before') !== 'before') return undefined;
    const earlier = catalog.entryFor(leaf.course);
    // The parts of a combined heading, such as 220A and 220B, share one entry.
    return earlier === entry && entry.otherCodes.length > 0 ? undefined : earlier;
  }
  const graph: Graph = new Map();
  for (const entry of catalog.entries) {
    const requisite = ownRequisite(entry, catalog);
    if (requisite && !hasOpenGrouping(requisite))
      graph.set(
        entry,
        coursesOf(requisite).flatMap((leaf) => mustPrecede(leaf, entry) ?? []),
      );
  }
  const waitingOn = reversed(graph);
  whittle(graph, waitingOn, (entry) =>
    isMet(ownRequisite(entry, catalog) ?? { all: [] }, (leaf) => {
      const earlier = mustPrecede(leaf, entry);
      return !earlier || !graph.has(earlier);
    }),
  );
  // What is left can't be reached. Those that only wait on a cycle, and are no part of one, go too.
  whittle(graph, new Map(graph), (entry) => !waitingOn.get(entry)?.some((other) => graph.has(other)));

  const findings: LintFinding[] = [];
  for (const entry of graph.keys()) {
    const cycle = shortestCycle(entry, graph);
    if (cycle.length === 0) continue;
    for (const member of cycle) graph.delete(member);
    const steps = [...cycle.slice(1), entry].map(({ course }) => course).join(', which requires ');
    const quotes = cycle
      .slice(0, STEPS_QUOTED)
      .map((member, at) => cite(catalog.readingsOf(member).requisites, member, (cycle[at + 1] ?? entry).course));
    findings.push(
      lintFinding('REQUISITE-CYCLE', entry, `No student can start: ${entry.course} requires ${steps}.`, ...quotes),
    );
  }
  return findings;
}
