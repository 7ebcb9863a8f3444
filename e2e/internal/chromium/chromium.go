// Package chromium starts the browser for end-to-end tests.
package chromium

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"puyo64/e2e/internal/need"
)

const startTimeout = 90 * time.Second

// Launch returns a headless browser that stops with the test.
func Launch(t testing.TB) context.Context {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(need.Program(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("enable-unsafe-swiftshader", true), // WebGL with no GPU
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // root cannot start it otherwise
		chromedp.WSURLReadTimeout(startTimeout),
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	browser, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	return browser
}
