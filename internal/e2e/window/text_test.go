//go:build e2e && linux

package window

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"puyo64/internal/e2e/need"
	"puyo64/internal/links"
)

func TestALevelIsPastedAndItsLinkCopiedUnderATypedName(t *testing.T) {
	d := newDesktop(t)
	const level = "#####\n#@$.#\n#####\n"
	xclip := need.Program(t, "xclip")
	fill := exec.CommandContext(t.Context(), xclip, "-display", ":"+d.number, "-selection", "clipboard")
	fill.Stdin = strings.NewReader(level)
	d.must(fill.Run())

	p := d.start(t.TempDir())
	p.try("xdotool", "key", "--delay", "200", "ctrl+v")
	p.until("the level", func() bool { return p.title() != titleOf() })
	p.try("xdotool", "key", "Right")
	p.until("its solution", func() bool { return strings.HasSuffix(p.title(), "Solved!") })
	p.insist("c", "Share")
	p.act("key", "Up")
	p.act("key", "Up")
	p.press("Return", "Share", "Your name")
	p.still(p.box.Inset(p.box.Dy()/2 - 1))
	p.try("xdotool", "type", "--delay", "150", "no")
	p.try("xdotool", "key", "--delay", "200", "ctrl+a")
	p.try("xdotool", "type", "--delay", "150", "xi ")
	p.try("xdotool", "key", "--delay", "200", "Home", "Delete", "M", "End", "p")
	p.press("Return", "Share")
	p.until("the name in the settings", func() bool {
		settings, _ := os.ReadFile(filepath.Join(p.home, "settings.toml"))
		return regexp.MustCompile(`["']Mi p["']`).Match(settings)
	})

	p.act("key", "Up") // past the hand-in, to the level's link
	p.act("key", "Up")
	p.try("xdotool", "key", "Return")
	p.until("a link on the clipboard", func() bool {
		return len(links.Find(p.try("xclip", "-o", "-selection", "clipboard"))) > 0
	})
}
