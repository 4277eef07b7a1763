// Shows the view that the address names: #source/FILE/LINE, #code/VERSION, or else the overview.

const VIEWS = {
  overview: {title: 'Overview', show: overview},
  source: {title: 'Source', show: (file = 0, line) => sourceView(file, line)},
  code: {title: 'Code', show: codeView},
};

function route() {
  const [wanted, ...numbers] = location.hash.slice(1).split('/');
  const current = Object.hasOwn(VIEWS, wanted) ? wanted : 'overview';
  document.querySelector('header').replaceChildren(
      make('h1', null, 'JIT report for ', code(program)),
      make('nav', null, Object.entries(VIEWS).map(([name, view]) =>
        make(name === current ? 'a.current' : 'a', {href: `#${name}`}, view.title))));
  document.querySelector('main').replaceWith(make(`main.${current}`, null, VIEWS[current].show(...numbers.map(Number))));
  const chosen = document.querySelector('.chosen');
  if (chosen) chosen.scrollIntoView({block: 'center'});
  else scrollTo(0, 0);
}

document.title = `${program} – Balas JIT report`;
addEventListener('hashchange', route);
route();
