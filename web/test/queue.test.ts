import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { audit, file, goTo, heading, press, startBoard, textOf, visit } from './support.ts';

const CATALOG = [
  'Course,Title,Credits,Description',
  'ART 101,Drawing,3,Line and tone.',
  'ART 102,Colour,3,Hue and value.',
  'ART 103,Form,3,Mass and void.',
  'ART 210,Painting,3,"ART 101 is required or merely recommended, as the dean sees fit."',
  'ART 220,Clay,3,May be repeated up to 9 credits. May not be repeated for credit.',
  'ART 230,Prints,3,Prerequisites: ART 101 and ART 102 or ART 103.',
];
const SCHEDULE = [
  'Term,CRN,Subject,Number,Section,Credits,Restriction,Prerequisites,Repeat Max Hours',
  'Fall 2026,1,ART,230,01,3,Hard,ART 101 and ART 102 and ART 103,3',
  ...[1, 2].map((section) => `Fall 2026,2${section},ART,220,0${section},3,None,,9`),
  ...[1, 2, 3].map((section) => `Fall 2026,3${section},ART,210,0${section},3,Hard,ART 101,3`),
];

test('the queue is worked from the keyboard, the widest readings first', async () => {
  const page = await visit((await startBoard()).url);
  // Only a model or a scan makes a suggestion, so the first reading is given one, with a scan, on the way.
  await page.route('**/crop?*', (route) =>
    route.fulfill({ path: fileURLToPath(new URL('../public/icon.svg', import.meta.url)) }),
  );
  await page.route('**/queue?*', async (route) => {
    const json = await (await route.fetch({ maxRetries: 2 })).json();
    for (const { reading } of json.items.filter((item) => item.reading.field === 'enforcement')) {
      reading.suggestion = { value: 'hard', words: 'hard', text: 'hard' };
      reading.evidence[0].page = 7;
    }
    await route.fulfill({ json });
  });
  await page.getByLabel('Choose the catalog').setInputFiles(file('catalog.csv', CATALOG.join('\n')));
  await page.getByLabel('Choose the schedule').setInputFiles(file('schedule.csv', SCHEDULE.join('\n')));
  await page.getByLabel('Your name').fill('First clerk');
  await textOf(page.getByRole('main')).toContain('6 sections');
  await press(page, 'Run the check');
  await heading(page, 'Fall 2026');
  await goTo(page, 'Review queue');

  const asks = (title) => textOf(page.locator('.question h2')).toBe(title);
  const says = (words) => textOf(page.locator('.toast')).toContain(words);
  await asks('ART 210: enforcement');
  await page.getByText('As printed on page 7').waitFor();
  await audit(page);
  await page.keyboard.press('j');
  await asks('ART 210: requisites');
  await page.keyboard.press('k');
  await asks('ART 210: enforcement');

  await page.getByLabel('Keyboard shortcuts').uncheck();
  await page.keyboard.press('j');
  await page.getByLabel('Keyboard shortcuts').check();
  await page.keyboard.press('a');
  await says('Confirmed the enforcement of ART 210: hard');
  await asks('ART 210: requisites');

  await page.keyboard.press('u');
  await says('Undone');
  await asks('ART 210: enforcement');
  await page.keyboard.press('3');
  await page.keyboard.press('Enter');
  await asks('ART 210: requisites');

  await press(page.getByRole('group', { name: 'Insert' }), 'ART 101');
  await page.keyboard.press('Enter');
  await says('Confirmed the requisites of ART 210: ART 101');

  await asks('ART 220: repeats');
  await page.keyboard.press('4');
  await audit(page);
  await page.keyboard.type('9\n');
  await says('up to 9 credits');

  await asks('ART 230: requisites');
  await page.keyboard.press('1');
  expect(await page.getByLabel('Which courses').inputValue()).toBe(
    'ART 101 [before] and ART 102 [before] and ART 103 [before]',
  );
  await page.keyboard.press('Enter');
  await textOf(page.getByRole('main')).toContain('Every reading is settled');
  await goTo(page, 'Overview');
  await textOf(page.getByRole('row', { name: /^ART/ })).toContain('PUBLISH');
});
