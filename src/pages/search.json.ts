import { library } from '../site/content/library.ts';
import { listOf } from '../site/search/list.ts';

export async function GET(): Promise<Response> {
  return Response.json(listOf(await library()));
}
