// The least that plain JavaScript must do to draw the same markup with the same style sheets.
// The benchmark puts PAGE and the English WORDS before this.

const find = query => document.querySelector(query);
const copy = template => find(template).content.firstElementChild.cloneNode(true);
const below = bound => Math.floor(Math.random() * bound);

for (const root of [document, ...[...document.querySelectorAll("template")].map(t => t.content)]) {
  for (const node of root.querySelectorAll("[data-word]")) node.textContent = WORDS[node.dataset.word];
  for (const node of root.querySelectorAll("[data-label]")) node.ariaLabel = WORDS[node.dataset.label];
  for (const node of root.querySelectorAll("[data-lines]")) {
    for (const line of WORDS[node.dataset.lines].split("\n")) {
      node.appendChild(document.createElement("li")).textContent = line;
    }
  }
}

function cards() {
  const ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
  const model = copy("#card"), table = find("#table");
  function shuffle() {
    const hand = document.createDocumentFragment(), count = Number(find("#count").value);
    for (let i = 0; i < count; i++) {
      const card = model.cloneNode(true), rank = below(13), suit = below(4);
      const [top, pip, bottom] = card.children, symbol = "♠♣♥♦"[suit];
      card.setAttribute("data-rank", ranks[rank]);
      card.setAttribute("data-suit", symbol);
      card.setAttribute("aria-label", WORDS[`rank-${rank}`].replace("{0}", WORDS[`suit-${suit}`]));
      pip.textContent = symbol + "\ufe0e";
      top.textContent = bottom.textContent = `${ranks[rank]}\n${symbol}\ufe0e`;
      hand.appendChild(card);
    }
    table.replaceChildren(hand);
    table.classList.toggle("many", count > 200);
  }
  find("#dealer").addEventListener("submit", event => (event.preventDefault(), shuffle()));
  shuffle();
}

function windows() {
  const desktop = find("#desktop"), model = copy("#window");
  for (const number of [1, 2]) {
    const tab = find("#tabs").appendChild(copy("#tab"));
    tab.firstElementChild.textContent = `Desktop ${number}`;
    tab.ariaSelected = number == 1;
  }
  const width = desktop.clientWidth - 360, height = desktop.clientHeight - 176;
  const top = desktop.offsetTop;
  let opened = 0, layer = 0, active = null, grip = null;
  function activate(node) {
    active?.classList.remove("active");
    active = node;
    node.classList.add("active");
    node.style.zIndex = ++layer;
  }
  function open(x, y) {
    const node = model.cloneNode(true);
    node.ariaLabel = node.querySelector(".title").textContent = `Window ${++opened}`;
    node.style.cssText = `left:${x}px;top:${y}px;width:360px;height:176px`;
    activate(node);
    desktop.appendChild(node);
  }
  const anywhere = () => open(below(width), below(height));
  desktop.addEventListener("dblclick", event => open(event.clientX - 180, event.clientY - top - 88));
  desktop.addEventListener("click", event => {
    if (!event.target.matches(".close")) return;
    event.target.closest(".window").remove();
    anywhere();
    anywhere();
  });
  desktop.addEventListener("pointerdown", event => {
    if (!event.target.closest(".title-bar")) return;
    activate(event.target.closest(".window"));
    grip = [event.clientX - active.offsetLeft, event.clientY - active.offsetTop];
    event.target.setPointerCapture(event.pointerId);
  });
  desktop.addEventListener("pointermove", event => {
    if (!grip) return;
    active.style.left = event.clientX - grip[0] + "px";
    active.style.top = event.clientY - grip[1] + "px";
  });
  desktop.addEventListener("pointerup", () => (grip = null));
  anywhere();
  anywhere();
}

// WinBox's own frame and style sheet, around the same message and buttons.
function winbox() {
  const body = [...copy("#window").children].slice(1);
  let opened = 0;
  find("#desktop").addEventListener("dblclick", event => {
    const box = new WinBox(`Window ${++opened}`, {
      x: event.clientX - 180, y: event.clientY - 88, width: 360, height: 176,
    });
    box.body.append(...body.map(part => part.cloneNode(true)));
  });
}

function memory() {
  for (let place = 1; place <= 20; place++) {
    const card = find("#igralnaPlosca").appendChild(copy("#card"));
    card.dataset.state = "down";
    card.ariaLabel = `Card ${place}`;
  }
  for (const seat of [2, 3, 4]) find(`#player-${seat}`).hidden = true;
  Object.assign(find("#igralnaPlosca").dataset, {columns: 4, rows: 5});
  find("#play").dataset.seats = 1;
  find("#player-1").dataset.face = "cat";
  find(".turn").textContent = WORDS.turn;
  find(".pairs").textContent = find(".attempts").textContent = 0;
}

// Any seven faces, each an index and its pips.
function solitaire() {
  for (const name of ["--w", "--h", "--fan"]) {
    CSS.registerProperty({name, syntax: "<length>", inherits: true, initialValue: "0px"});
  }
  CSS.registerProperty({name: "--step", inherits: false});
  const piles = document.querySelectorAll(".pile");
  const shape = (name, x, y) => `<use href="#${name}" transform="translate(${x} ${y})"/>`;
  find("#board").classList.toggle("small", find("#stock").offsetWidth < 84);
  for (let left = 24; left > 0; left--) find("#stock").append(copy("#card"));
  piles.forEach((pile, hidden) => {
    pile.style.setProperty("--steps", Math.max(1, 0.32 * hidden));
    for (let depth = 0; depth <= hidden; depth++) {
      pile.appendChild(copy("#card")).style.setProperty("--step", 0.32 * depth);
    }
    const rank = below(10), suit = below(4), card = pile.lastElementChild;
    let pips = shape(`suit-${suit}`, 27, -48);
    for (let n = 0; n <= rank; n++) pips += shape(`suit-${suit}`, n % 2 * 50 - 25, (n >> 1) * 17 - 15);
    card.dataset.card = card.ariaLabel = `${rank} ${suit}`;
    card.firstElementChild.dataset.suit = suit;
    card.firstElementChild.innerHTML = `<g fill="currentColor">${pips}</g>` +
      `<g fill="none" stroke="currentColor" stroke-width="2.7">${shape(`rank-${rank}`, -29, -48)}</g>`;
  });
}

function learn() {
  document.body.classList.add("no-deck");
  for (const key in WORDS) {
    if (key.startsWith("ready-")) find(find("#ready").children.length < 3 ? "#ready" : "#more-ready").appendChild(copy("#ready-deck")).lastElementChild.textContent = WORDS[key];
  }
}

function sequence() {
  find("#score").textContent = 0;
  find("#length").textContent = 3;
  find("#start").textContent = WORDS.start;
  find("#hint").textContent = WORDS.ready;
}

if (find("#view")) {
  const isRoomy = matchMedia("(min-width: 800px) and (min-height: 500px)").matches;
  const view = document.documentElement.dataset.view = isRoomy ? "classic" : "large";
  if (isRoomy) find("#toolbar").before(find("#play-screen"));
  for (const node of document.querySelectorAll(`[data-${view}-before]`)) {
    find(node.getAttribute(`data-${view}-before`)).before(node);
  }
}
if (find("#best")) find("#best").textContent = "No results yet.";
({cards, windows, winbox, memory, learn, sequence, solitaire})[PAGE]?.();
document.documentElement.setAttribute("data-ready", "");
