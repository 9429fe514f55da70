import games from '../contents.json';

const sidebar = games.map(({ title, rules }) => ({
  text: title,
  items: rules.map((rule) => ({ text: rule.title, link: rule.path })),
}));

export default {
  title: 'Arithmancy',
  outDir: 'dist',
  // The rules link to calculators that only our site has.
  ignoreDeadLinks: true,
  themeConfig: { sidebar, search: { provider: 'local' } },
};
