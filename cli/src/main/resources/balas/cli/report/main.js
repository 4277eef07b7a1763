// Shows the view that the address names: #source/FILE/LINE, #code/VERSION, or else the overview.

const VIEWS = {
  overview: {title: 'Overview', show: overview},
  source: {title: 'Source', show: sourceView},
  code: {title: 'Code', show: codeView},
};

async function route() {
  const [wanted, ...numbers] = location.hash.slice(1).split('/');
  const current = Object.hasOwn(VIEWS, wanted) ? wanted : 'overview';
  const content = await VIEWS[current].show(...numbers.map(Number));
  document.querySelector('header').replaceChildren(
      make('h1', null, 'JIT report for ', code(program)),
      make('nav', null, Object.entries(VIEWS).map(([name, view]) =>
        make(name === current ? 'a.current' : 'a', {href: `#${name}`}, view.title))));
  document.querySelector('main').replaceWith(make(`main.${current}`, null, content));
  const chosen = document.querySelector('.chosen');
  if (chosen) chosen.scrollIntoView({block: 'center'});
  else scrollTo(0, 0);
}

document.title = `${program} – Balas JIT report`;
addEventListener('hashchange', route);
route();
