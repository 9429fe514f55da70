import { isAlias, isScalar, Lexer, parseDocument, visit, type Document } from 'yaml';
import { lineAt, mistake, placeIn, type Source } from './mistake.ts';

const QUOTE = "Put the whole value in 'single quotes'";
/** What the lexer adds to the text's own tokens. */
const MARKERS = ['\x02', '\x18', '\x1f'];

/** The YAML of a file: all of a .yaml file, or the front matter of any other. Its lines keep their numbers. */
function yamlOf({ file, text }: Source): string {
  if (file.endsWith('.yaml')) return text;
  const [frontMatter] = /^\s*---.*?\n(?=---)/s.exec(text) ?? [];
  return (
    frontMatter ??
    mistake(`${file}:1`, 'There is no front matter.', 'Put the fields between two lines of ---, and save as UTF-8.')
  );
}

/** Where a “#” would swallow words: anywhere but on a line of its own, with a space after it. */
function strayComment(yaml: string): number | undefined {
  let offset = 0;
  for (const token of new Lexer().lex(yaml)) {
    if (token.startsWith('#') && (/^#+[^#\s]/.test(token) || /\S[ \t]*$/.test(yaml.slice(0, offset)))) return offset;
    if (!MARKERS.includes(token)) offset += token.length;
  }
  return undefined;
}

/** Reads every value as the text that was typed, so that `+10`, `007` and `no` stay as they are. */
export function readYaml(source: Source): Document {
  const yaml = yamlOf(source);
  const stop = (offset: number, problem: string, remedy: string): never =>
    mistake(placeIn(source, offset), `“${lineAt(source, offset)}” ${problem}`, remedy);

  const comment = strayComment(yaml);
  if (comment !== undefined)
    stop(comment, 'would be cut at its “#”.', `${QUOTE}. A comment takes a line of its own, and starts “# ”.`);

  const document = parseDocument(yaml, { schema: 'failsafe', prettyErrors: false });
  for (const { pos, message } of [...document.errors, ...document.warnings]) {
    // An unclosed bracket or quote is only noticed at the end.
    const offset = Math.min(pos[0], yaml.trimEnd().length);
    const remedy = `${QUOTE} if it holds a colon or starts with a sign. Close every bracket, and indent with spaces.`;
    stop(offset, `is not YAML, or follows a line that is not: ${message}.`, remedy);
  }

  visit(document, {
    Node(_, node) {
      const [start = 0, end = 0] = node.range ?? [];
      if (isAlias(node) || node.anchor || node.tag)
        stop(start, 'would lose the word after its &, * or !.', `${QUOTE}.`);
      if (isScalar(node) && /^\d,\d{3}/.test(yaml.slice(end - 1)))
        stop(end, 'would be split at the comma in its number.', `${QUOTE}.`);
    },
  });
  return document;
}
