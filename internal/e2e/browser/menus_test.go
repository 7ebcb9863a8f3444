//go:build e2e

package browser

import (
	"strconv"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// press taps a key, and waits until the game says something else.
func (b tab) press(key string) {
	b.Helper()
	said := b.value(label)
	b.do(chromedp.KeyEvent(key))
	b.await("("+label+") != "+strconv.Quote(said), "true")
}

// goUpTo selects a menu's item by the Up key, which reaches them all.
func (b tab) goUpTo(item string) {
	b.Helper()
	for passed := 0; !strings.Contains(b.value(label), "; "+item); passed++ {
		if passed > 150 {
			b.Fatalf("there is no %q in the menu of %q", item, b.value(label))
		}
		b.press(kb.ArrowUp)
	}
}

// pick chooses menu items one after another, by keys.
func (b tab) pick(items ...string) {
	b.Helper()
	for _, item := range items {
		b.goUpTo(item)
		b.press(kb.Enter)
	}
}
