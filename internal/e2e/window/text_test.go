//go:build e2e && linux

package window

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/internal/e2e/need"
	"puyo64/internal/links"
	"puyo64/internal/replay"
	"puyo64/variants/zen"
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

// These layouts have the signs where a US keyboard has digits, which the editor must not be given as well.
func TestSignsAreTypedInTheEditorWhereverTheLayoutHasThem(t *testing.T) {
	d := newDesktop(t)
	unplayed := replay.Of(enginetest.Start(t, zen.Mode(), engine.Setup{Seed: 7}), replay.Label{ID: "empty", Mode: "zen"})
	data, err := unplayed.Encode()
	d.must(err)
	file := filepath.Join(t.TempDir(), "replay.json")
	d.must(os.WriteFile(file, data, 0o600))
	p := d.start(t.TempDir(), "--replay", file)
	p.press("e", "Make a puzzle")

	for _, sign := range []struct{ layout, key, inFile string }{
		{"ir", "multiply", "x"},       // Shift and 6
		{"fr(bepo)", "division", "/"}, // AltGr and 9
		{"fr(bepo)", "U2212", "-"},    // AltGr and 8
	} {
		d.try(need.Program(t, "setxkbmap"), sign.layout)
		p.try("xdotool", "keydown", sign.key, "sleep", "0.4", "keyup", sign.key) // a finger stays for some frames
		p.until("a block of "+sign.key, func() bool { return strings.Contains(p.document(), "\n"+sign.inFile+" . . . .") })
	}
}

// document returns the text of the one file that the player has made, or "" while there is none.
func (p *player) document() string {
	paths, _ := filepath.Glob(filepath.Join(p.home, "documents", "*", "*"))
	if len(paths) == 0 {
		return ""
	}
	text, _ := os.ReadFile(paths[0]) // one that cannot be read is waited for
	return string(text)
}
