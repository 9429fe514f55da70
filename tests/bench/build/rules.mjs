import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { readJson } from './work.mjs';

/** Each game and its rules, from the downloads of a built copy of our site. */
export async function gamesOf({ folder, dist }) {
  const ids = await readdir(join(folder, 'content'));
  return Promise.all(
    ids.map(async (id) => {
      const game = await readJson(dist, id, 'rules.json');
      const rules = game.rules.map((rule) => ({ ...rule, path: `/${id}/rules/${rule.id}/` }));
      return { id, title: game.title, rules };
    }),
  );
}
