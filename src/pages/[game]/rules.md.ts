import type { APIRoute } from 'astro';
import type { Game } from '../../site/content/model.ts';
import { gamePaths } from '../../site/content/paths.ts';
import { published, rulebookOf } from '../../site/downloads/rulebook.ts';
import { wholeText } from '../../site/downloads/whole-text.ts';

export const getStaticPaths = gamePaths;
export const GET: APIRoute<{ game: Game }> = async ({ props }) =>
  new Response(published(wholeText(await rulebookOf(props.game))));
