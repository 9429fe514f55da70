import { ABOUT } from '../../any-dice/about.ts';
import { hasParty } from '../../ui/party/game-parties.ts';
import type { Game, Page } from '../content/model.ts';

export interface Listed extends Pick<Page, 'title' | 'summary' | 'href'> {
  /** What else a reader might search for it by. */
  readonly aliases?: readonly string[];
}

type SitePage = Omit<Listed, 'href'> & { readonly path: string };

export const SITE_PAGES: readonly SitePage[] = [
  { path: 'dice/', ...ABOUT },
  {
    path: 'compare/',
    title: 'Compare the games',
    summary: 'What each game has, what it leaves you to bring, and which suits whom.',
    aliases: ['which game should we play', 'differences between the games'],
  },
  {
    path: 'glossary/',
    title: 'Glossary',
    summary: 'Every term from A to Z. Where games share a word, each has its own meaning.',
    aliases: ['index', 'definitions'],
  },
  {
    path: 'credits/',
    title: 'Credits',
    summary: 'Who made these games, where their texts come from, and what is ours.',
    aliases: ['authors', 'sources', 'licence'],
  },
];

export function sitePage(path: string): SitePage {
  return SITE_PAGES.find((page) => page.path === path) as SitePage;
}

type TablePages = Record<'calculators' | 'screen' | 'rulings' | 'book', Listed> & { party?: Listed };

/** The pages that a game has besides its chapters, in the order that they are listed. */
export function tablePages({ id, href }: Game): TablePages {
  const party = {
    title: 'Party',
    summary: 'Your characters, kept on this device and one tap away on every calculator.',
    href: `${href}party/`,
    aliases: ['saved characters', 'my characters', 'backup', 'restore', 'import', 'export'],
  };
  return {
    calculators: {
      title: 'Calculators',
      summary: 'Exact odds and rollers for every rule with dice or arithmetic.',
      href: `${href}calculators/`,
    },
    screen: {
      title: 'GM screen',
      summary: 'Your party, every calculator and the log of rolls, with the rules and tables a tap away.',
      href: `${href}screen/`,
      aliases: ['cheat sheet', 'quick reference'],
    },
    ...(hasParty(id) && { party }),
    rulings: {
      title: 'Rulings and gaps',
      summary: 'Where play stops, where to look, and how we read what is unclear.',
      href: `${href}rulings/`,
      aliases: ['house rules', 'errata', 'what is missing'],
    },
    book: {
      title: 'Whole rulebook',
      summary: 'Every chapter on one page, to print or save as a PDF.',
      href: `${href}book/`,
    },
  };
}
