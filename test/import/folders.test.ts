import { expect, test } from 'vitest';
import { inspect } from '../../src/app/inspect.ts';
import { folderWith } from '../twin/scans.ts';

test("a saved site's pages are found in its subfolders, and nothing else there", async () => {
  const page = (code) => `<div class="courseblock"><p>${code} Life (3)</p><p>Animals.</p></div>`;
  const { entries, notices } = await inspect({
    catalog: folderWith({
      'logo.png': 'a picture',
      'courses/zool/index.html': page('ZOOL 101'),
      'courses/geom/index.html': page('GEOM 101'),
      'courses/geom/index_files/frame.html': page('KILN 101'),
      'courses/sitemap.xml': '<urlset/>',
    }),
  });
  expect([entries.map(({ course }) => course), notices]).toEqual([['GEOM 101', 'ZOOL 101'], []]);
});

test('a folder of schedules stands for those of every format', async () => {
  const { sections } = await inspect({
    schedule: folderWith({
      'a.csv': 'CRN,Course\n1,ZOOL 101',
      'b.JSON': '[{ "crn": 2, "course": "ZOOL 101" }]',
      'c.html': '<table><tr><th>CRN<th>Course<tr><td>3<td>ZOOL 101</table>',
      '~$open.xlsx': 'a lock',
    }),
  });
  expect(sections.map(({ crn }) => crn)).toEqual(['1', '2', '3']);
});
