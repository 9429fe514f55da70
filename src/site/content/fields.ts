import type { z } from 'astro/zod';
import { isNode, visit, type Document } from 'yaml';
import { filled, type Scope } from '../../build/braces.ts';
import { mistake, placeIn, type Source } from '../../build/mistake.ts';
import { readYaml } from '../../build/read-yaml.ts';

type Path = readonly (string | number)[];

/** Where a field was typed, or for one that is missing, the field that should hold it. */
function offsetOf(document: Document, path: Path): number {
  const node = document.getIn(path, true);
  if (isNode(node)) return node.range?.[0] ?? 0;
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}

function explain(issue: z.ZodIssue, document: Document, source: Source): never {
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  const [place, name, value] = [placeIn(source, offsetOf(document, path)), path.join('.'), document.getIn(path)];
  const guide = 'See the fields in docs/authoring.md.';
  if (issue.code === 'unrecognized_keys')
    mistake(place, `There is no field “${name}”.`, `Correct it, or if it is part of a value, quote that. ${guide}`);
  if (value === undefined) mistake(place, `“${name}” is missing.`, `Add it. ${guide}`);
  const wantsText = issue.code === 'invalid_union' || (issue.code === 'invalid_type' && issue.expected === 'string');
  const remedy = wantsText
    ? "Put text that holds a colon, or starts with a brace or bracket, in 'single quotes'."
    : guide;
  return mistake(place, `“${name}” is ${JSON.stringify(value)}: ${issue.message}.`, remedy);
}

/** A file's YAML, checked, with the constants filled in. */
export function fieldsIn<S extends z.ZodTypeAny>(schema: S, source: Source, constants: Scope): z.output<S> {
  const document = readYaml(source);
  visit(document, {
    Scalar(key, node) {
      if (key === 'key') return;
      const start = node.range?.[0] ?? 0;
      const placeOf = (typed: string): string => placeIn(source, Math.max(start, source.text.indexOf(typed, start)));
      node.value = filled(String(node.value ?? ''), constants, placeOf);
    },
  });
  const parsed = schema.safeParse(document.toJS() ?? {});
  if (parsed.success) return parsed.data as z.output<S>;
  // A misspelt field is also a missing one, and the spelling is the thing to mend.
  const { issues } = parsed.error;
  return explain(
    issues.find(({ code }) => code === 'unrecognized_keys') ?? (issues[0] as z.ZodIssue),
    document,
    source,
  );
}
