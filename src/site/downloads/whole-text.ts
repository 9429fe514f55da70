import type { Rulebook } from './format.ts';
import { demoted, paragraphs, plain } from './markdown.ts';

/** A game's rules.md. A rule's id ends its link. */
export function wholeText({ title, summary, url, text, chapters, rules, credits }: Rulebook): string {
  const body = chapters.flatMap((chapter) => [
    `## ${plain(chapter.title)}`,
    plain(chapter.summary),
    demoted(chapter.text, 1),
    ...rules.filter((rule) => rule.chapter === chapter.id).map(({ markdown }) => demoted(markdown, 2)),
  ]);
  const sources = credits.sources.map((source) => `- ${plain(source.title)}: <${source.url}>`).join('\n');
  const opening = [`# ${plain(title)}`, plain(summary), `<${url}>`, '## In brief', demoted(text, 1)];
  return `${paragraphs(...opening, ...body, '## Credits', plain(credits.text), sources, credits.notice)}\n`;
}
