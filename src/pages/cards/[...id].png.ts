import type { APIRoute, GetStaticPaths } from 'astro';
import { cards, type Card } from '../../site/cards/cards.ts';
import { drawCard } from '../../site/cards/draw.ts';

export const getStaticPaths: GetStaticPaths = async () =>
  Array.from((await cards()).values(), (card) => ({ params: { id: card.id }, props: { card } }));

export const GET: APIRoute<{ card: Card }> = ({ props }) => drawCard(props.card);
