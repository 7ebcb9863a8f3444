// This script loads the game and runs it. It is written into index.html, with the Go toolchain's loader.

const loading = document.getElementById("loading");
const progress = loading.querySelector("progress");
const { game, version } = loading.dataset;

// The names in the address that become flags: ?mode=classic&seed=7 stands for --mode=classic --seed=7.
const flagNames = ["mode", "seed", "level", "option", "mute", "lang", "join", "name", "inspect"];

function flags() {
  const wanted = [...new URLSearchParams(location.search)].filter(([name]) => flagNames.includes(name));
  return wanted.map(([name, value]) => (value ? `--${name}=${value}` : `--${name}`));
}

// download fetches the game. Its name changes with its content, so a copy that the browser has is always right.
async function download() {
  const response = await fetch(game, { cache: "force-cache" });
  if (!response.ok) throw new Error(`${game}: ${response.status} ${response.statusText}`);
  return response;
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

// keepForOffline hands the download to worker.js, which keeps the rest. Browsers allow it on HTTPS and localhost.
async function keepForOffline(response) {
  if (!navigator.serviceWorker) return;
  const cache = await caches.open(`${new URL("./", document.baseURI)} ${version}`);
  if (!(await cache.match(game))) await cache.put(game, response);
  await navigator.serviceWorker.register("worker.js");
}

// askToKeepProgress asks the browser not to clear the saves when it is short of room. Firefox puts that question
// to the player, so it waits until there is something to keep.
function askToKeepProgress() {
  if (localStorage.length > 0) navigator.storage?.persist();
  else setTimeout(askToKeepProgress, 5000);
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

async function play() {
  if (location.protocol === "file:") throw new Error("serve this folder over HTTP, as with: go run ./cmd/web --serve");
  const go = new Go();
  go.argv = ["puyo64-gui", ...flags()];
  const response = await download();
  const { instance } = await WebAssembly.instantiateStreaming(unpack(response.clone()), go.importObject);
  keepForOffline(response).catch(console.warn);
  setTimeout(askToKeepProgress);

  // The game labels its canvas when it has drawn a frame.
  const firstFrame = new MutationObserver(() => (loading.hidden = true));
  firstFrame.observe(document.body, { subtree: true, attributeFilter: ["aria-label"] });
  const reason = await run(go, instance);
  throw new Error(reason || "it has stopped");
}

play().catch((error) => {
  loading.hidden = false;
  progress.hidden = true;
  document.getElementById("status").textContent = `The game cannot run: ${error.message}`;
  document.getElementById("again").hidden = false;
});
