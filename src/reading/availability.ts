import type { AvailabilityReader } from '../domain/availability.ts';
import { audienceIn, audienceOf } from './audience.ts';
import { offeringOf } from './offering.ts';

export const AVAILABILITY_READER: AvailabilityReader = { offeringOf, audienceOf, audienceIn };
