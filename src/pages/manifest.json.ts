import type { APIRoute } from 'astro';
import { MANIFEST } from '../site/layout/manifest.ts';

export const GET: APIRoute = () => Response.json(MANIFEST);
