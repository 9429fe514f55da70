import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { compress } from './compress.mjs';
import { announce, filesIn, readJson, run, TEMPLATES, WORK } from './work.mjs';

const INSTALLED = ['node_modules', 'package-lock.json', 'installed.stamp'];

/** Does some work unless it was last done from the same inputs. */
async function unlessDone(stamp, inputs, work) {
  const digest = createHash('sha256').update(JSON.stringify(inputs)).digest('hex');
  if (existsSync(stamp) && (await readFile(stamp, 'utf8')) === digest) return;
  await work();
  await writeFile(stamp, digest);
}

function pageOf({ title, summary, markdown }, { titleInText }) {
  // The download's links are absolute, and must not lead away from the test server.
  const text = markdown.replace(/\]\(http:\/\/localhost[^/]*/g, '](');
  const front = `---\ntitle: ${JSON.stringify(title)}\ndescription: ${JSON.stringify(summary)}\n---`;
  return `${front}\n\n${titleInText ? text : text.replace(/^# .*/, '')}`;
}

async function sourcesOf(peer, games) {
  const template = join(TEMPLATES, peer.id);
  const files = {};
  for (const file of await filesIn(template)) files[file] = await readFile(join(template, file), 'utf8');
  const home = { path: '/', title: 'Arithmancy', summary: 'Rules for three games.', markdown: '# Arithmancy' };
  for (const page of [home, ...games.flatMap(({ rules }) => rules)]) {
    files[join(peer.pages, page.path, 'index.md')] = pageOf(page, peer);
  }
  return { ...files, 'contents.json': JSON.stringify(games, ['title', 'rules', 'path']) };
}

async function writeSources(folder, sources) {
  for (const name of await readdir(folder)) {
    if (!INSTALLED.includes(name)) await rm(join(folder, name), { recursive: true });
  }
  for (const [file, text] of Object.entries(sources)) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), text);
  }
}

export async function buildPeer(peer, games) {
  const folder = join(WORK, peer.id);
  const dist = join(folder, 'dist');
  const sources = await sourcesOf(peer, games);
  await mkdir(folder, { recursive: true });
  await unlessDone(join(folder, 'built.stamp'), sources, async () => {
    await writeSources(folder, sources);
    await unlessDone(join(folder, 'installed.stamp'), sources['package.json'], () => {
      announce(`Installing ${peer.name}`);
      return run('npm', ['install', '--no-audit', '--no-fund'], folder);
    });
    announce(`Building ${peer.name}`);
    await run('npm', ['run', 'build'], folder);
    await compress(dist);
  });
  const version = async (name) => `${name} ${(await readJson(folder, 'node_modules', name, 'package.json')).version}`;
  return { ...peer, dist, versions: await Promise.all(peer.packages.map(version)) };
}

export async function buildBare() {
  const dist = join(WORK, 'bare');
  await cp(join(TEMPLATES, 'bare'), dist, { recursive: true });
  await compress(dist);
  return { id: 'bare', name: 'Bare page', dist };
}
