//go:build !js

package download

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"puyo64/app/internal/screens/ui"
	"puyo64/lang"
	"puyo64/textfile"
	"puyo64/view"
)

const (
	// MaxPathLength is the most letters in a path that is typed.
	MaxPathLength = 1000
	// HomeMark begins a path in the home folder.
	HomeMark = "~" + string(filepath.Separator)
)

// Save asks where a file should go, and writes it there. It overwrites nothing.
func Save(s *ui.Shell, file File) {
	ui.AskText(s, ui.TextRequest{
		Title:     file.Asking,
		Lines:     []string{s.Say("Where should the file go?"), s.Say("~ is your home folder.")},
		Text:      HomeMark + file.Name,
		MaxLength: MaxPathLength,
		Accept:    func(path string) error { return saveAt(s, file, path) },
	})
}

// Show is [Save] outside a browser, where there is no tab to show a page in.
func Show(s *ui.Shell, file File) { Save(s, file) }

func saveAt(s *ui.Shell, file File, typed string) error {
	path, err := filepath.Abs(PathOf(typed))
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err == nil && info.IsDir() {
		path = filepath.Join(path, file.Name)
	}
	err = writeNewFile(path, file.Data)
	if errors.Is(err, fs.ErrExist) {
		return lang.Errorf("That name is taken. Choose another.")
	}
	if err != nil {
		return err
	}
	ui.Tell(s, view.Dialog{Mood: view.Glad, Title: file.Done, Lines: []string{textfile.Printable(path), file.Next}})
	return nil
}

// writeNewFile overwrites nothing, and leaves no half of a file.
func writeNewFile(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	err = cmp.Or(err, file.Close())
	if err != nil {
		_ = os.Remove(path) // the failed write is the news
	}
	return err
}

// PathOf reads a path as people type or paste one: perhaps in quotes, and perhaps from ~.
func PathOf(typed string) string {
	path := filepath.FromSlash(strings.Trim(typed, `"'`))
	if path != "~" && !strings.HasPrefix(path, HomeMark) {
		return path
	}
	home, _ := os.UserHomeDir() // without one, the path is from the working folder
	return filepath.Join(home, ".", path[len("~"):])
}
