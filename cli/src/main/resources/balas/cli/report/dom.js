// Makes elements. A string always becomes a text node or a property, never markup.

/** `tag` is like "div.one.two". A child is a node, a string, a list of children, or nothing. */
function make(tag, properties, ...children) {
  const [name, ...classes] = tag.split('.');
  const element = document.createElement(name);
  element.classList.add(...classes);
  const {style, ...rest} = properties ?? {};
  Object.assign(element, rest);
  Object.assign(element.style, style);
  for (const child of children.flat(Infinity)) {
    if (child !== null && child !== undefined && child !== false) element.append(child);
  }
  return element;
}

const code = text => make('code', null, text);

/** A sentence in which backquotes enclose code. */
const prose = text => text.split(/`([^`]+|`)`/).map((part, i) => i % 2 ? code(part) : part);

const joined = (items, separator) => items.map((item, i) => [i > 0 && separator, item]);

const count = (number, noun) => `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

const percent = (part, whole) => `${(100 * part / (whole || 1)).toFixed(2)}%`;

function duration(nanos) {
  const millis = nanos / 1e6;
  return millis >= 1000 ? `${(millis / 1000).toFixed(2)} s` : `${millis.toFixed(millis < 10 ? 1 : 0)} ms`;
}

/** The first `limit` items, and a button for the rest. `render` makes one item's element. */
function abridged(container, items, limit, render) {
  const show = (from, to) => items.slice(from, to).forEach(item => container.append(render(item)));
  show(0, limit);
  return [container, items.length > limit && make('button.more', {
    onclick() {
      show(limit);
      this.remove();
    },
  }, `Show ${items.length - limit} more`)];
}
