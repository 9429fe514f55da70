import type { Game, Page } from '../content/model.ts';

type Listed = Pick<Page, 'title' | 'summary' | 'href'>;

export const SITE_PAGES = [
  { path: 'compare/', title: 'Compare the games' },
  { path: 'glossary/', title: 'Glossary' },
  { path: 'credits/', title: 'Credits' },
];

/** The pages that every game has besides its chapters. */
export function tablePages({ href }: Game): [calculators: Listed, screen: Listed, rulings: Listed, book: Listed] {
  return [
    {
      title: 'Calculators',
      summary: 'Exact odds and rollers for every rule with dice or arithmetic.',
      href: `${href}calculators/`,
    },
    {
      title: 'GM screen',
      summary: 'The tables and one-line rules that come up in play, beside a calculator.',
      href: `${href}screen/`,
    },
    {
      title: 'Rulings and gaps',
      summary: 'Where play stops, where to look, and how we read what is unclear.',
      href: `${href}rulings/`,
    },
    { title: 'Whole rulebook', summary: 'Every chapter on one page, to print or save as a PDF.', href: `${href}book/` },
  ];
}
