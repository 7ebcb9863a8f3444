//go:build e2e

package browser

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"puyo64/internal/catalog"
	"puyo64/internal/store"
)

// awaitDownload returns the path of the first whole file in a folder whose name matches a pattern.
func awaitDownload(t *testing.T, folder, pattern string) string {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(100 * time.Millisecond) {
		paths, _ := filepath.Glob(filepath.Join(folder, pattern))
		if len(paths) > 0 {
			return paths[0]
		}
	}
	t.Fatal("nothing was downloaded")
	return ""
}

func TestProgressMovesBetweenSitesAndToADesktop(t *testing.T) {
	b := tab{t, launch(t)}
	downloads := t.TempDir()
	b.do(chromedp.EmulateViewport(400, 400))
	_, err := chromedp.Call(b.browser, cdpbrowser.SetDownloadBehavior,
		cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	if err != nil {
		t.Fatal(err)
	}

	b.then(chromedp.Navigate(hostSite(t).address+"?mute&mode=zen&seed=7"), "Score 0;")
	b.value(`navigator.storage.persist = () => window.askedToPersist = true`)
	b.await("window.askedToPersist", "true", chromedp.KeyEvent(" "))
	b.then(chromedp.KeyEvent(kb.Escape), "Continue Zen")
	b.pick("Settings")
	b.await(label, "Theme")
	b.goUpTo("Export")
	b.do(chromedp.KeyEvent(kb.Enter))
	file := awaitDownload(t, downloads, "puyo64-progress-*.json")

	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	imported, err := store.InMemory(catalog.Modes()...).Import(data)
	if err != nil || imported.Saves != 1 {
		t.Errorf("a desktop imports %+v, %v", imported, err)
	}

	// Another port is another site, with storage of its own.
	b.then(chromedp.Navigate(hostSite(t).address+"?mute"), "64 PuyoPuyo; Classic;")
	b.pick("Settings")
	b.await(label, "Theme")
	b.goUpTo("Import")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.then(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{file}), "1 saved game")
	b.then(chromedp.Reload(), "Continue Zen")

	b.value(fillStorage)
	b.then(chromedp.KeyEvent(kb.Enter), "Paused")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.await(label, "storage for this site is full", chromedp.KeyEvent(kb.ArrowUp))
}

// fillStorage leaves no byte of local storage free.
const fillStorage = `(() => {
	for (let n = 0, size = 1 << 22; size >= 1; n++) {
		try { localStorage.setItem(n, "x".repeat(size)) } catch { size >>= 1 }
	}
})()`
