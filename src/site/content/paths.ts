import { allGames } from './games.ts';
import type { Chapter, Evening, Game, Page, Rule, CalculatorPage } from './model.ts';

type Paths<Props> = Promise<{ params: Record<string, string>; props: Props }[]>;

export async function gamePaths(): Paths<{ game: Game }> {
  return (await allGames()).map((game) => ({ params: { game: game.id }, props: { game } }));
}

export async function eveningPaths(): Paths<{ page: Evening }> {
  const evenings = (await allGames()).flatMap(({ evening }) => evening ?? []);
  return evenings.map((page) => ({ params: { game: page.game.id }, props: { page } }));
}

async function pagePaths<P extends Page>(param: string, pagesOf: (game: Game) => P[]): Paths<{ page: P }> {
  const pages = (await allGames()).flatMap(pagesOf);
  return pages.map((page) => ({ params: { game: page.game.id, [param]: page.id }, props: { page } }));
}

export const chapterPaths = (): Paths<{ page: Chapter }> => pagePaths('chapter', ({ chapters }) => chapters);
export const rulePaths = (): Paths<{ page: Rule }> => pagePaths('rule', ({ rules }) => rules);
export const calculatorPaths = (): Paths<{ page: CalculatorPage }> =>
  pagePaths('name', ({ calculatorPages }) => calculatorPages);
