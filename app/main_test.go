package app

import (
	"os"
	"strings"
	"testing"

	"puyo64/internal/catalog"
	"puyo64/internal/program"
	"puyo64/textfile/tomlfile"
)

func TestCommandLine(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("PUYO64_HOME", "home")
	for name, text := range map[string]string{
		"bad.toml":    "\nrows = 99",
		"latin1.toml": "#" + strings.Repeat("\xe9", tomlfile.MaxBytes-1),
		"crlf.toml":   "#" + strings.Repeat("\r\n", tomlfile.MaxBytes/2),
		"prose.txt":   "Dear diary",
		"puzzle.txt":  "name: Split it\ngoal: make 64\npairs: 2+ 2+\n60 . . . .",
		"broken.sok":  "#####\n#$ .#\n#####",
		"cut.json":    `{"format": "puyo64-replay", "vers`,
	} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"", 0, "64 PuyoPuyo"},
		{"--help", 0, "--plain"},
		{"--version", 0, "64 PuyoPuyo "},
		{"--seed 7 --mode Classic --plain", 0, "Classic"},
		{"--mode sokoban --level 3", 0, "level 3"},
		{"--levels puzzle.txt", 0, "Puzzle"},
		{"--mode versus --option rival=human", 0, "Versus"},
		{"--mode chess", 2, `no mode "chess"`},
		{"--seed -1", 2, "--seed"},
		{"stray", 2, "not a flag: a file or a link goes after --open"},
		{"Classic", 2, "write --mode classic"},
		{"--mode versus --option Rival=Hard", 0, "Versus"},
		{"--mode versus --option hard", 2, "NAME=VALUE"},
		{"--mode sokoban --level 010", 0, "level 10"},
		{"--rules=", 2, "--rules was given an empty name"},
		{"--brand", 0, `{"Title":"","Hue":0}`},
		{"--mode classic --rules latin1.toml", 0, "save it as UTF-8"},
		{"--rules crlf.toml", 1, "limit of 64 KiB"},
		{"--open puzzle.txt", 0, "puzzle level 1"},
		{"--open prose.txt", 1, "prose.txt: it is not a link"},
		{"--open https://example.org/#p64v1-200-abc", 1, "the link: it is cut short"},
		{"--open puzzle.txt --level 1", 2, "--open goes with no other"},
		{"--mode zen --with Ice,bomb --with ice", 0, "Bomb + Ice"},
		{"--mode zen --with=", 0, "Zen"},
		{"--mode zen --with lava", 2, `no twist "lava"`},
		{"--mode daily --with ice", 2, "daily cannot take the twist ice"},
		{"--with ice", 2, "need a --mode"},
		{"--anyone --with ice", 2, "a room has its own game"},
		{"--level 2", 2, "need a --mode"},
		{"--mode classic --level 2", 2, "has no levels"},
		{"--mode sokoban --level 0", 2, "from 1"},
		{"--mode sokoban --level 999", 2, "no level 999"},
		{"--mode versus --option rival=god", 2, "option rival"},
		{"--mode sokoban --rules bad.toml", 2, "--rules is not for"},
		{"--replay cut.json --mode classic", 2, "alone"},
		{"--rules bad.toml", 1, "bad.toml: line 2: rows must"},
		{"--rules missing.toml", 1, "missing.toml: "},
		{"--levels prose.txt", 1, "prose.txt: "},
		{"--levels broken.sok", 1, "broken.sok: level 1: line 1"},
		{"--replay cut.json", 1, "cut.json: is cut short"},
	} {
		var out strings.Builder
		frontend := Frontend{Program: "test", Switches: []Switch{{"plain", "", new(bool)}}, Run: func(a *App) error {
			_, err := out.WriteString(a.Screen().Title + " " + a.Screen().Subtitle + " " + a.Screen().Notice)
			return err
		}}
		status := program.Exit("test", run(frontend, catalog.Modes(), strings.Fields(c.args), &out), &out)
		if status != c.status || !strings.Contains(out.String(), c.says) {
			t.Errorf("%s: status %d and %q, want %d and %q", c.args, status, out.String(), c.status, c.says)
		}
	}
}
