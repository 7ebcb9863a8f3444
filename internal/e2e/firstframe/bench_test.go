//go:build e2e

package firstframe

import (
	"context"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

	"puyo64/internal/buildtest"
	"puyo64/internal/e2e/chromium"
	"puyo64/internal/site"
)

// stopwatch notes the time of the first frame, and allows no other, so that the processor's time stops there too.
const stopwatch = `new MutationObserver(() => {
	if (!document.querySelector("canvas[aria-label]")) return; // the loading screen has labels too
	window.firstFrame ??= performance.now();
	window.requestAnimationFrame = () => 0;
}).observe(document, { subtree: true, attributeFilter: ["aria-label"] })`

func BenchmarkFirstVisit(b *testing.B) {
	game, err := site.Compile(site.Game)
	check(b, err)
	b.Run("game", func(b *testing.B) { measure(b, game) })
	b.Run("empty", func(b *testing.B) { measure(b, site.Program{Wasm: compileEmpty(b), Loader: game.Loader}) })
}

func compileEmpty(b *testing.B) []byte {
	b.Setenv("GOOS", "js")
	b.Setenv("GOARCH", "wasm")
	path := filepath.Join(b.TempDir(), "empty.wasm")
	buildtest.Go(b, "build", "-trimpath", "-ldflags=-s -w", "-o", path, "./testdata/empty")
	wasm, err := os.ReadFile(path)
	check(b, err)
	return wasm
}

func measure(b *testing.B, program site.Program) {
	folder := b.TempDir()
	check(b, program.Write(folder))
	server := httptest.NewServer(site.Handler(folder))
	defer server.Close()
	var elapsed, processor float64
	for b.Loop() {
		browser := chromium.Launch(b)
		elapsed += visit(browser, b, server.URL)
		processor += processorTime(browser, b)
		check(b, chromedp.Cancel(browser))
	}
	packed, _ := filepath.Glob(filepath.Join(folder, "game-*"))
	info, err := os.Stat(packed[0])
	check(b, err)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(program.Wasm))/1e6, "MB")
	b.ReportMetric(float64(info.Size())/1e6, "MB-packed")
	b.ReportMetric(elapsed/float64(b.N), "s-to-frame")
	b.ReportMetric(processor/float64(b.N), "cpu-s-to-frame")
}

// visit returns the seconds from asking for a page at a phone's size to its first frame.
func visit(browser context.Context, b *testing.B, address string) float64 {
	check(b, chromedp.Do(browser, chromedp.EmulateViewport(390, 720)))
	_, err := chromedp.Call(browser, page.AddScriptToEvaluateOnNewDocument,
		page.AddScriptToEvaluateOnNewDocumentParams{Source: stopwatch})
	check(b, err)
	check(b, chromedp.Do(browser, chromedp.Navigate(address)))
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		milliseconds, err := chromedp.Run(browser, chromedp.Evaluate[float64]("window.firstFrame ?? 0"))
		check(b, err)
		if milliseconds > 0 {
			return milliseconds / 1000
		}
	}
	b.Fatal("no frame was drawn")
	return 0
}

// processorTime returns the seconds that the page's process has used, on all its threads.
func processorTime(browser context.Context, b *testing.B) float64 {
	_, err := chromedp.Call(browser, performance.Enable, performance.EnableParams{})
	check(b, err)
	answer, err := chromedp.Call(browser, performance.GetMetrics, cdp.Empty{})
	check(b, err)
	for _, metric := range answer.Metrics {
		if metric.Name == "ProcessTime" {
			return metric.Value
		}
	}
	b.Fatal("the browser does not report ProcessTime")
	return 0
}

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
