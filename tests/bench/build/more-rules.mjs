import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';

const CHAPTER_LENGTH = 5;
const SYLLABLES = [...'bcdfghlmnprstv'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));
const LONG_WORD = /\b[a-z]{5,}\b/g;

/** Draws words from the real rules, and coins one in four, so that the vocabulary grows as a real one would. */
function wordSource(games) {
  const real = games.flatMap(({ rules }) =>
    rules.flatMap(({ markdown }) => markdown.replace(/http\S+/g, '').match(LONG_WORD) ?? []),
  );
  const coined = fc.array(fc.constantFrom(...SYLLABLES), { minLength: 3, maxLength: 4 }).map((parts) => parts.join(''));
  const word = fc.oneof({ arbitrary: fc.constantFrom(...real), weight: 3 }, { arbitrary: coined, weight: 1 });
  const words = fc.sample(word, { seed: 1, numRuns: 30_000, unbiased: true });
  let drawn = 0;
  return () => words[drawn++ % words.length];
}

/** Replaces the long words of the prose. Code, tags and addresses stay, so the copy costs as much to build. */
function reworded(mdx, nextWord) {
  const tokens = new RegExp(
    `\\]\\([^)]*\\)|</?[A-Za-z][^>{]*>?|\\w+=(?:"[^"]*")?|&\\w+;|[{}]|${LONG_WORD.source}`,
    'g',
  );
  const paragraphs = mdx.split('\n\n').map((paragraph) => {
    let depth = 0;
    return paragraph.replace(tokens, (token) => {
      depth += Number(token === '{') - Number(token === '}');
      return depth === 0 && /^[a-z]+$/.test(token) ? nextWord() : token;
    });
  });
  return paragraphs.join('\n\n');
}

function entry(front, body) {
  return `---\n${JSON.stringify(front, null, 2)}\n---\n${body}`;
}

/** Adds reworded copies of every rule to a copy of the checkout, in new chapters of the same games. */
export async function multiplyRules(folder, games, times) {
  const nextWord = wordSource(games);
  const vary = (text) => text.replace(LONG_WORD, nextWord);
  const title = () => `The ${nextWord()} ${nextWord()}`;
  for (const game of games) {
    const file = (...path) => join(folder, 'content', game.id, ...path);
    const ids = [];
    for (let copy = 2; copy <= times; copy++) {
      for (const rule of game.rules) {
        const [, front, body] = /^---\n(.*?)\n---\n(.*)/s.exec(await readFile(file('rules', `${rule.id}.mdx`), 'utf8'));
        const made = {
          id: `${rule.id}-copy-${copy}`,
          title: title(),
          summary: vary(rule.summary),
          aliases: rule.aliases.map((alias) => alias.replace(/\w{3,}/g, nextWord)),
          source: /^source: \[?([\w-]+)/m.exec(front)[1],
          rulings: rule.rulings.map(({ text }) => ({ text: vary(text) })),
          gaps: rule.gaps.map((gap) => ({ text: vary(gap), kind: 'silent' })),
        };
        await writeFile(file('rules', `${made.id}.mdx`), entry(made, reworded(body, nextWord)));
        ids.push(made.id);
      }
    }
    for (let order = 100; ids.length > 0; order++) {
      const chapter = { title: title(), summary: `${title()}.`, order, rules: ids.splice(0, CHAPTER_LENGTH) };
      await writeFile(file('chapters', `generated-${order}.mdx`), entry(chapter, ''));
    }
  }
}
