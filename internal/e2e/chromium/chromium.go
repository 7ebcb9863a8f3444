// Package chromium starts the browser for end-to-end tests.
package chromium

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"puyo64/internal/e2e/need"
)

const startTimeout = 90 * time.Second

// Launch returns a headless browser that stops with the test. It can reach only loopback, by its
// address or by one of the given host names.
func Launch(t testing.TB, hosts ...string) context.Context {
	rules := ""
	for _, host := range hosts {
		rules += "MAP " + host + " 127.0.0.1, "
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(need.Program(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("enable-unsafe-swiftshader", true), // WebGL with no GPU
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // root cannot start it otherwise
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", rules+"MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.WSURLReadTimeout(startTimeout),
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	browser, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	return browser
}
