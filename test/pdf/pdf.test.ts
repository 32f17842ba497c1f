import { describe, expect, it } from 'vitest';
import { openPdf } from '../../src/pdf/document.ts';
import { renderPage } from '../../src/pdf/image.ts';
import { readPageText } from '../../src/pdf/text.ts';
import { makePdf } from './make-pdf.ts';

async function onFirstPage(bytes, use, options) {
  const document = await openPdf(bytes);
  try {
    return await use(document, 1, options);
  } finally {
    await document.destroy();
  }
}

const speckles = (width, height) => ({
  width,
  height,
  gray: Uint8Array.from({ length: width * height }, (_, index) => (index * 37) % 251),
});
const reds = ({ rgba }) => rgba.filter((_, index) => index % 4 === 0);
const small = { width: 144, height: 72 };

it('places text from the top left corner', async () => {
  const { runs } = await onFirstPage(makePdf([{ texts: [{ text: 'KILN 101', x: 90, y: 100 }] }]), readPageText);
  expect(runs).toMatchObject([{ text: 'KILN 101', left: 90, baseline: 100, size: 10, level: true }]);
});

describe('renderPage', () => {
  it("gives a scan's own pixels", async () => {
    const picture = speckles(301, 150);
    const image = await onFirstPage(makePdf([{ ...small, pictures: [picture] }]), renderPage);
    expect(image).toMatchObject({ width: 301, native: true });
    const even = speckles(300, 150);
    expect(reds(await onFirstPage(makePdf([{ ...small, pictures: [even] }]), renderPage))).toEqual(even.gray);
  });

  const strip = (top) => ({ ...speckles(200, 10), box: [0, top, 144, 7.2] });
  it.each([
    ['type', { texts: [{ text: 'Kilns', x: 9, y: 30 }] }, {}, [600, 300, false]],
    ['type beside a logo', { pictures: [{ ...speckles(9, 9), box: [0, 0, 9, 9] }] }, {}, [600, 300, false]],
    ['a scan at a given resolution', { pictures: [speckles(300, 150)] }, { dpi: 50 }, [100, 50, false]],
    ['a scan that is turned', { pictures: [speckles(300, 150)], rotate: 90 }, {}, [150, 300, true]],
    ['a scan in strips', { pictures: [0, 1, 2, 3, 4].map((row) => strip(row * 7.2)) }, {}, [200, 100, true]],
    ['fine print on a coarse ground', { pictures: [speckles(100, 50), speckles(400, 200)] }, {}, [400, 200, true]],
  ])('draws %s', async (_, page, options, expected) => {
    const { width, height, native, rgba } = await onFirstPage(makePdf([{ ...small, ...page }]), renderPage, options);
    expect([width, height, native]).toEqual(expected);
    expect(rgba.length).toBe(width * height * 4);
  });

  it('sets black type on white', async () => {
    const page = { ...small, texts: [{ text: 'Kilns', x: 9, y: 40, size: 30 }] };
    const shades = reds(await onFirstPage(makePdf([page]), renderPage));
    expect([shades[0], shades.includes(0)]).toEqual([255, true]);
  });
});

it.each([
  ['encrypted', /password/, makePdf([{}], { encrypted: true })],
  ['damaged', /damaged/, makePdf([{}]).subarray(0, 200)],
  ['damaged', /picture/, makePdf([{ pictures: [{ width: 90, height: 90, jpeg: Buffer.from('no picture') }] }])],
  ['damaged', /damaged/, makePdf([{ content: '/Missing Do' }])],
  ['oversized', /200 inches/, makePdf([{ width: 20_000 }])],
  ['oversized', /5001 pages/, makePdf(Array(5001).fill({}))],
  ['oversized', /megapixels/, makePdf([{ pictures: [{ width: 50_000, height: 50_000, gray: new Uint8Array(9) }] }])],
])('refuses a file that is %s: %s', async (fault, message, bytes) => {
  await expect(onFirstPage(bytes, renderPage).then(() => 'drawn')).rejects.toMatchObject({
    fault,
    message: expect.stringMatching(message),
  });
});
