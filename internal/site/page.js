// This script loads the game and runs it. It is written into index.html, with the Go toolchain's loader.

const loading = document.getElementById("loading");
const progress = loading.querySelector("progress");
const again = document.getElementById("again");
const { game, version } = loading.dataset;

// The loading screen's sentences in other languages. Once the game runs, it has its own.
const translations = {
  ko: {
    "Loading…": "불러오는 중…",
    "The game cannot run:": "게임을 실행할 수 없습니다:",
    "The game could not be fetched:": "게임을 내려받지 못했습니다:",
    "Open the game's menu": "게임 메뉴 열기",
    "Try again": "다시 시도",
  },
};
const language = (new URLSearchParams(location.search).get("lang") || navigator.language).slice(0, 2).toLowerCase();
const say = (sentence) => translations[language]?.[sentence] ?? sentence;

// The names in the address that become flags: ?mode=classic&seed=7 stands for --mode=classic --seed=7.
const flagNames = ["mode", "seed", "level", "option", "with", "mute", "lang", "join", "anyone", "name", "inspect"];

function flags() {
  const wanted = [...new URLSearchParams(location.search)].filter(([name]) => flagNames.includes(name));
  return wanted.map(([name, value]) => (value ? `--${name}=${value}` : `--${name}`));
}

// unpack turns the download into WebAssembly as it arrives, and moves the progress bar.
function unpack(response) {
  const counter = new TransformStream({
    transform(chunk, onward) {
      progress.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  const wasm = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
}

// load fetches the game in one of the browser's cache modes, and compiles it.
async function load(go, cache) {
  progress.value = 0;
  const response = await fetch(game, { cache });
  if (!response.ok) throw new Error(`${game}: ${response.status} ${response.statusText}`);
  const { instance } = await WebAssembly.instantiateStreaming(unpack(response.clone()), go.importObject);
  keepForOffline(response).catch(console.warn);
  return instance;
}

// loadAnyhow prefers the browser's copy, as the game's name changes with its content. But a browser also keeps an
// error, or a login page that came in the game's place, so a copy that fails is replaced from the host.
async function loadAnyhow(go) {
  try {
    return await load(go, "force-cache").catch(() => load(go, "reload"));
  } catch (error) {
    await reloadIfOutdated().catch(console.warn);
    throw error;
  }
}

// reloadIfOutdated replaces a copy of this page that names a game which the host no longer has.
async function reloadIfOutdated() {
  const text = await (await fetch(location.href, { cache: "reload" })).text();
  const current = new DOMParser().parseFromString(text, "text/html").getElementById("loading")?.dataset.game;
  if (current && current !== game && sessionStorage.outdatedGame !== game) {
    sessionStorage.outdatedGame = game; // so that a host that gives now one page and now another causes no loop
    location.reload();
  }
}

// keepForOffline hands the download to worker.js, which keeps the rest. Browsers allow it on HTTPS and localhost.
async function keepForOffline(response) {
  if (!navigator.serviceWorker) return;
  const cache = await caches.open(`${new URL("./", document.baseURI)} ${version}`);
  if (!(await cache.match(game))) await cache.put(game, response);
  await navigator.serviceWorker.register("worker.js");
}

// run plays the game, and returns the first line of what it wrote before it stopped.
async function run(go, instance) {
  let written = "";
  const write = fs.writeSync;
  fs.writeSync = (file, bytes) => {
    written += new TextDecoder().decode(bytes);
    return write(file, bytes);
  };
  await go.run(instance);
  return written.split("\n")[0].replace(/^puyo64-gui: | \(see --help\)$/g, "");
}

// fail shows why there is no game, and one way on.
function fail(sentence, reason, way) {
  loading.hidden = false;
  progress.hidden = true;
  document.getElementById("status").textContent = `${say(sentence)} ${reason}`;
  again.textContent = say(way);
  again.hidden = false;
}

async function play() {
  if (location.protocol === "file:") throw new Error("serve this folder over HTTP, as with: go run ./cmd/web --serve");
  const go = new Go();
  go.argv = ["puyo64-gui", ...flags()];
  go.env = { GOGC: "300" }; // With one thread, each collection holds up a frame, and the heap is small.
  let instance;
  try {
    instance = await loadAnyhow(go);
  } catch (error) {
    again.onclick = (event) => {
      event.preventDefault();
      location.reload(); // which keeps the room or the link in the address
    };
    return fail("The game could not be fetched:", error.message, "Try again");
  }

  // The game labels its canvas when it has drawn a frame.
  const firstFrame = new MutationObserver(() => (loading.hidden = true));
  firstFrame.observe(document.body, { subtree: true, attributeFilter: ["aria-label"] });
  const reason = await run(go, instance);
  throw new Error(reason || "it has stopped");
}

if (translations[language]) document.documentElement.lang = language;
document.getElementById("status").textContent = say("Loading…");
progress.ariaLabel = say("Loading…");
play().catch((error) => fail("The game cannot run:", error.message, "Open the game's menu"));
