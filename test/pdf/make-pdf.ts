import { deflateSync } from 'node:zlib';

const FONTS = { roman: 'Helvetica', bold: 'Helvetica-Bold', italic: 'Helvetica-Oblique' };

const escaped = (text) => text.replace(/[\\()]/g, '\\$&');

function stream(dictionary, data) {
  return `<< ${dictionary} /Length ${data.length} >>\nstream\n${Buffer.from(data, 'latin1').toString('latin1')}\nendstream`;
}

/**
 * A PDF of pages `{ texts, pictures, width, height, rotate, content }`. A text is `{ text, x, y, size, font }`, with `y`
 * its baseline from the top. A picture is `{ width, height, gray | jpeg, box: [x, y, width, height] }`.
 */
export function makePdf(pages, { encrypted = false } = {}) {
  const objects = ['<< /Type /Catalog /Pages 2 0 R >>', ''];
  const add = (body) => `${objects.push(body)} 0 R`;
  const fonts = Object.entries(FONTS).map(
    ([key, name]) =>
      `/${key} ${add(`<< /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding /WinAnsiEncoding >>`)}`,
  );
  const kids = pages.map(({ texts = [], pictures = [], width = 612, height = 792, rotate = 0, content = '' }) => {
    const images = pictures.map((picture, index) => {
      const kind = `/Subtype /Image /Width ${picture.width} /Height ${picture.height} /ColorSpace /DeviceGray`;
      const filter = picture.jpeg ? 'DCTDecode' : 'FlateDecode';
      return `/I${index} ${add(stream(`${kind} /BitsPerComponent 8 /Filter /${filter}`, picture.jpeg ?? deflateSync(picture.gray)))}`;
    });
    const drawing = [
      ...pictures.map(
        ({ box: [x, y, w, h] = [0, 0, width, height] }, index) =>
          `q ${w} 0 0 ${h} ${x} ${height - y - h} cm /I${index} Do Q`,
      ),
      ...texts.map(
        ({ text, x = 72, y, size = 10, font = 'roman', hidden = false }) =>
          `BT /${font} ${size} Tf ${hidden ? 3 : 0} Tr ${x} ${height - y} Td (${escaped(text)}) Tj ET`,
      ),
      content,
    ];
    const resources = `<< /Font << ${fonts.join(' ')} >> /XObject << ${images.join(' ')} >> >>`;
    const contents = add(stream('', drawing.join('\n')));
    return add(
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${width} ${height}] /Rotate ${rotate} /Resources ${resources} /Contents ${contents} >>`,
    );
  });
  objects[1] = `<< /Type /Pages /Count ${kids.length} /Kids [${kids.join(' ')}] >>`;
  const key = `<${'ab'.repeat(32)}>`;
  const lock = encrypted ? `/Encrypt ${add(`<< /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`)}` : '';
  let text = '%PDF-1.4\n';
  const offsets = objects.map((body, index) => {
    const offset = text.length;
    text += `${index + 1} 0 obj\n${body}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R /ID [<01> <01>] ${lock} >>`;
  text += `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n${offsets.join('')}${trailer}\nstartxref\n${text.length}\n%%EOF\n`;
  return Buffer.from(text, 'latin1');
}
