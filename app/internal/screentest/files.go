package screentest

import (
	"os"
	"path/filepath"
	"testing"

	"puyo64/app"
)

// StartWithSettings opens Classic for a player whose settings file has a text.
func StartWithSettings(t *testing.T, text string) *Player {
	t.Helper()
	home := t.TempDir()
	WriteFile(t, home, "settings.toml", text)
	return Start(t, app.Config{Mode: "classic", Home: home})
}

// saveCount returns how many saves are in the files.
func (p *Player) saveCount() int {
	p.Flush()
	paths, _ := filepath.Glob(filepath.Join(p.Config.Home, "saves", "*.json"))
	return len(paths)
}

// ExpectSaves fails the test unless the files hold so many saved games.
func (p *Player) ExpectSaves(want int) {
	p.T.Helper()
	got := p.saveCount()
	if got != want {
		p.T.Fatalf("%d saves, want %d, on:\n%s", got, want, p.Text())
	}
}

// WriteFile makes a file in a folder, and returns its path.
func WriteFile(t *testing.T, folder, name, text string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}
