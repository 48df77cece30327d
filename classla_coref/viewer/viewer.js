// One set of listeners serves every view on the page, also those that a notebook or the front page adds later.
(() => {
  if (document.documentElement.classlaCorefViewer) return;
  document.documentElement.classlaCorefViewer = true;

  const ITEM = ".coref-view [data-entity]";
  const views = new WeakMap();

  // A chain is the marks of one entity and its button in the list, where the view has a list.
  const chainId = (item) => item.dataset.entity;

  function viewOf(element) {
    const root = element.closest(".coref-view");
    if (!views.has(root)) {
      const chains = new Map();
      for (const item of root.querySelectorAll("[data-entity]")) {
        if (!chains.has(chainId(item))) chains.set(chainId(item), []);
        chains.get(chainId(item)).push(item);
      }
      views.set(root, { root, chains, lit: [], held: null });
    }
    return views.get(root);
  }

  const chainOf = (item) => viewOf(item).chains.get(chainId(item));
  const buttonOf = (item) => chainOf(item).find((other) => other.matches("button"));
  const itemAt = (event) => event.target.closest?.(ITEM);

  function light(view, item) {
    for (const element of view.lit) element.classList.remove("coref-lit");
    view.lit = item ? chainOf(item) : [];
    for (const element of view.lit) element.classList.add("coref-lit");
  }

  function hold(view, item) {
    if (view.held) buttonOf(view.held)?.setAttribute("aria-pressed", "false");
    view.held = item;
    if (item) buttonOf(item)?.setAttribute("aria-pressed", "true");
    light(view, item);
  }

  function focus(mark, options) {
    if (!mark.hasAttribute("tabindex")) mark.tabIndex = -1;
    mark.focus(options);
  }

  function stepThroughMentions(item, step) {
    const marks = chainOf(item).filter((other) => other.matches("mark:not([data-rest])"));
    const here = marks.indexOf(item);
    const next = here < 0 && step < 0 ? marks.length - 1 : (here + step + marks.length) % marks.length;
    const mark = marks[next];
    focus(mark);
    const status = viewOf(item).root.querySelector(".coref-status");
    status.textContent = `${next + 1}/${marks.length}: ${mark.textContent} (${mark.title})`;
  }

  function stepThroughEntities(item, sibling) {
    buttonOf(item)?.parentElement[sibling]?.firstElementChild.focus();
  }

  const KEYS = {
    ArrowRight: (item) => stepThroughMentions(item, 1),
    ArrowLeft: (item) => stepThroughMentions(item, -1),
    ArrowDown: (item) => stepThroughEntities(item, "nextElementSibling"),
    ArrowUp: (item) => stepThroughEntities(item, "previousElementSibling"),
    Escape: (item) => {
      buttonOf(item)?.focus();
      hold(viewOf(item), null);
    },
  };

  function listen(type, act) {
    document.addEventListener(type, (event) => {
      const item = itemAt(event);
      if (item) act(viewOf(item), item, event);
    }, true);
  }

  for (const type of ["mouseover", "focusin"]) listen(type, light);
  for (const type of ["mouseout", "focusout"]) listen(type, (view) => light(view, view.held));

  listen("click", (view, item) => {
    const wasHeld = view.held && chainId(view.held) === chainId(item);
    hold(view, wasHeld ? null : item);
    if (item.matches("mark")) {
      if (getSelection().isCollapsed) focus(item, { preventScroll: true });
    } else if (!wasHeld) {
      chainOf(item)[0].scrollIntoView({ block: "nearest" });
    }
  });

  listen("keydown", (view, item, event) => {
    if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    KEYS[event.key](item);
  });
})();
