import preact from '@astrojs/preact';
import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
import games from './contents.json';

const sidebar = games.map(({ title, rules }) => ({
  label: title,
  items: rules.map((rule) => ({ label: rule.title, link: rule.path })),
}));

export default defineConfig({ integrations: [starlight({ title: 'Arithmancy', sidebar }), preact()] });
