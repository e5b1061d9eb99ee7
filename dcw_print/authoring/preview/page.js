// Shows the state that the server sends after each save. An author's text only ever becomes
// textContent or an attribute's value, never markup.

const byId = (id) => document.getElementById(id);
const PIXELS_PER_POINT = 96 / 72;
let state = null;

// Make a parent's children match the items. Elements are kept by key, so that an old picture
// stays in view until the new one has arrived.
function match(parent, items, tag, update) {
  const old = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  const children = items.map((item) => {
    const child = old.get(item.key) ?? document.createElement(tag);
    child.dataset.key = item.key;
    update(child, item);
    return child;
  });
  const same = children.length === old.size && children.every((c, n) => c === parent.children[n]);
  if (!same) parent.replaceChildren(...children);
}

const part = (parent, tag) =>
  parent.querySelector(tag) ?? parent.appendChild(document.createElement(tag));

function showPicture(figure, { name, caption, size }) {
  const image = part(figure, "img");
  [image.width, image.height] = size.map((points) => Math.round(points * PIXELS_PER_POINT));
  figure.style.width = `${image.getAttribute("width")}px`;
  image.loading = "lazy";
  image.alt = part(figure, "figcaption").textContent = caption;
  if (image.getAttribute("src") !== `/pictures/${name}`) image.src = `/pictures/${name}`;
}

function showGroup(section, { key, name, pictures }) {
  section.className = key === "/changed" ? "changed" : "";
  part(section, "h2").textContent = name;
  part(section, "div").className = "pictures";
  match(part(section, "div"), pictures, "figure", showPicture);
}

function showStatus(text, kind) {
  byId("status").textContent = text;
  byId("status").className = kind;
}

function showFindings() {
  const findings = state.findings.map((finding, n) => ({ ...finding, key: `${n}` }));
  match(byId("findings"), findings, "pre", (pre, { severity, text }) => {
    pre.className = severity;
    pre.textContent = text;
  });
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const [count, kind] = errors ? [errors, "error"] : [findings.length, "warning"];
  if (state.checking) showStatus("Checking…", "");
  else if (count) showStatus(`${count} ${kind}${count > 1 ? "s" : ""}`, kind);
  else showStatus("No errors", "good");
}

function show() {
  if (!state) return;
  document.title = byId("title").textContent = state.title;
  byId("note").textContent = state.note;
  showFindings();

  const size = state.piles.reduce((sum, pile) => sum + pile.size, 0);
  const tabs = [...(size ? [{ key: "cards", name: "All cards", size }] : []), ...state.files];
  const tab = tabs.find(({ key }) => `#${key}` === location.hash) ?? tabs[0];
  match(byId("tabs"), tabs, "a", (link, item) => {
    link.href = `#${item.key}`;
    link.textContent = item.name;
    link.dataset.size = item.size;
    link.setAttribute("aria-current", item === tab);
  });

  const changed = { key: "/changed", name: "Just changed", pictures: state.changed };
  const groups = tab?.pictures ? [tab] : [changed, ...state.piles];
  match(byId("groups"), groups.filter((group) => group.pictures.length), "section", showGroup);
  byId("stale").hidden = !(state.stale && tab);
  document.body.classList.toggle("stale", state.stale);
}

addEventListener("hashchange", () => {
  show();
  document.querySelector("main").scrollTo(0, 0);
});
byId("gray").onchange = ({ target }) => document.body.classList.toggle("gray", target.checked);
byId("zoom").onclick = () => byId("zoom").close();
byId("groups").onclick = ({ target }) => {
  if (!target.src) return;
  Object.assign(part(byId("zoom"), "img"), { src: target.src, alt: target.alt });
  byId("zoom").showModal();
};

for (let seen = ""; ; ) {
  try {
    const before = state;
    state = await (await fetch(`/state?seen=${seen}`)).json();
    seen = state.version;
    show();
    if (state.stale && before && !before.stale) document.querySelector("main").scrollTo(0, 0);
  } catch {
    seen = "";
    showStatus("The preview has stopped", "error");
    document.body.classList.add("stale");
    await new Promise((resume) => setTimeout(resume, 1000));
  }
}
