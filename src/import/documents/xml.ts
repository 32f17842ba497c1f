import { InputError } from '../../domain/input-error.ts';
import type { Evidence } from '../../domain/source.ts';
import type { TextDocument } from './document.ts';
import { limitOf, refuseBeyond, refuseHugeMarkup } from './limits.ts';
import { lineFinder } from './lines.ts';

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Partial<Record<string, string>>>;
  readonly children: readonly XmlElement[];
  /** The text directly within it. */
  readonly text: string;
  /** Its start tag. */
  readonly source: Evidence;
}

export function childrenNamed(parent: XmlElement, name: string): XmlElement[] {
  return parent.children.filter((child) => child.name === name);
}

type ParsedNode = Readonly<Record<string | symbol, unknown>>;

const [ATTRIBUTES, TEXT] = [':@', '#text'];

/** The root element. A DTD is never fetched, and only XML's own five entities and character references are read. */
export async function loadXml({ name: file, text }: TextDocument): Promise<XmlElement> {
  refuseHugeMarkup(text, { file });
  const lineAt = lineFinder(text);
  const entity = text.indexOf('<!ENTITY');
  if (entity >= 0) {
    throw new InputError('the file declares an XML entity, which catalint never expands', {
      file,
      line: lineAt(entity),
    });
  }
  const [library, { decodeXML }] = await Promise.all([import('fast-xml-parser'), import('entities')]);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- its successor is the same code in another package
  const validity = library.XMLValidator.validate(text.trimStart());
  if (validity !== true) {
    const { msg, line } = validity.err;
    throw new InputError(`the file is not well-formed XML: ${msg.replace(/\s+/g, ' ').slice(0, 200)}`, { file, line });
  }
  const metadata = library.XMLParser.getMetaDataSymbol() as symbol;

  function toElements(nodes: readonly ParsedNode[], depth: number): XmlElement[] {
    return nodes.flatMap((node) => {
      const name = Object.keys(node).find((key) => key !== ATTRIBUTES);
      if (name === undefined || name === TEXT) return [];
      const start = (node[metadata] as { startIndex?: number } | undefined)?.startIndex ?? 0;
      const source = { file, line: lineAt(start), quote: text.slice(start, text.indexOf('>', start) + 1) };
      refuseBeyond('nesting', depth, source);
      const content = node[name] as ParsedNode[];
      const attributes = Object.entries((node[ATTRIBUTES] ?? {}) as Record<string, string>);
      return {
        name,
        attributes: Object.fromEntries(attributes.map(([key, value]) => [key, decodeXML(value)])),
        children: toElements(content, depth + 1),
        text: decodeXML(content.flatMap((child) => (child[TEXT] as string | undefined) ?? []).join(' ')),
        source,
      };
    });
  }

  const parser = new library.XMLParser({
    preserveOrder: true,
    captureMetaData: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    ignorePiTags: true,
    parseTagValue: false,
    processEntities: false,
    maxNestedTags: limitOf('nesting'),
  });
  let nodes: ParsedNode[];
  try {
    nodes = parser.parse(text) as ParsedNode[];
  } catch (error) {
    const { message } = error as Error;
    if (/nested/i.test(message)) refuseBeyond('nesting', Infinity, { file });
    throw new InputError(`the XML could not be read: ${message}`, { file });
  }
  const [root] = toElements(nodes, 1);
  if (!root) throw new InputError('the XML has no element', { file });
  return root;
}
