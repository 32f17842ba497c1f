export { check, type CheckOptions } from './app/check.ts';
export { inspect, type InspectOptions, type InspectResult } from './app/inspect.ts';
export { read, type ReadOptions, type ReadResult } from './app/read.ts';
export type { Source } from './app/sources.ts';
export { InputError } from './domain/input-error.ts';
export type { Progress } from './domain/progress.ts';
export type { Finding, Line, PacketReport, Report, Review } from './domain/report.ts';
export type { Requisite } from './domain/requisite.ts';
export type { Evidence } from './domain/source.ts';
