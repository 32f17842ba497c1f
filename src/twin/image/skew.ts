import { inkThreshold, whitenPaper } from './paper.ts';
import { resize, type Raster } from './raster.ts';

const WORKING_SIZE = 1200;
const LARGEST_SKEW = 10;
/** Less than this does no harm, and turning an image blurs it. */
const SMALLEST_SKEW = 0.15;

/** The clockwise turn, in degrees, that makes the lines level: the one under which ink falls into the sharpest rows. */
export async function straighteningAngle(page: Raster): Promise<number> {
  const small = whitenPaper(await resize(page, Math.min(1, WORKING_SIZE / Math.max(page.width, page.height))));
  const { width, height, pixels } = small;
  const threshold = inkThreshold(small);
  // Only the lower edges of ink count, so that a picture or a black margin weighs no more than its outline.
  const edges: number[] = [];
  for (let at = 0; at < pixels.length - width; at++)
    if ((pixels[at] ?? 0) < threshold && (pixels[at + width] ?? 0) >= threshold) edges.push(at);

  const sharpness = (degrees: number): number => {
    const slope = Math.tan((degrees * Math.PI) / 180);
    const rows = new Uint32Array(height + 2 * width);
    for (const at of edges) {
      const row = Math.round(Math.floor(at / width) + (at % width) * slope) + width;
      rows[row] = (rows[row] ?? 0) + 1;
    }
    return rows.reduce((sum, amount) => sum + amount * amount, 0);
  };
  const bestNear = (centre: number, reach: number, step: number): number => {
    let [best, bestScore] = [centre, sharpness(centre)];
    for (let angle = centre - reach; angle <= centre + reach; angle += step) {
      const score = sharpness(angle);
      if (score > bestScore) [best, bestScore] = [angle, score];
    }
    return best;
  };
  const angle = bestNear(bestNear(0, LARGEST_SKEW, 0.4), 0.4, 0.05);
  // A few words are too short to show a slope, and some angle always wins by chance.
  return Math.abs(angle) < SMALLEST_SKEW || sharpness(angle) < 1.05 * sharpness(0) ? 0 : Number(angle.toFixed(2));
}
