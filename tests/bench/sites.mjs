/** The same addresses on every site. */
export const RULE_PAGE = '/d20/rules/miscast/';
export const CALCULATOR_PAGE = '/d100/calculators/check/';

/** Ours alone, since the peers have no chapters. */
export const CHAPTER_PAGE = '/d100/core-mechanic/';

/** One word that names a rule, and one that only the full text holds. */
export const QUERY = 'crystal';
export const PROSE_QUERY = 'cabinet';

export const OURS = {
  id: 'ours',
  name: 'Arithmancy',
  searchKey: '/',
  hits: 'a[data-search-result]',
  next: 'a[rel=next]',
};

export const PEERS = [
  {
    id: 'starlight',
    name: 'Starlight',
    packages: ['@astrojs/starlight', 'astro', 'pagefind'],
    pages: 'src/content/docs',
    searchKey: 'Control+k',
    hits: 'a.pagefind-ui__result-link',
    next: 'a[rel=next]',
  },
  {
    id: 'vitepress',
    name: 'VitePress',
    packages: ['vitepress', 'vue'],
    pages: '.',
    titleInText: true,
    routesInPage: true,
    searchKey: '/',
    hits: '.VPLocalSearchBox a.result',
    next: 'a.pager-link.next',
  },
];
