//go:build !js

package settings

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/intake"
	"puyo64/lang"
	"puyo64/textfile"
	"puyo64/view"
)

const (
	maxPathLength = 1000
	homeMark      = "~" + string(filepath.Separator)
)

func offerExport(s *ui.Shell) {
	ui.AskText(s, ui.TextRequest{
		Title:     s.Say("Export your progress"),
		Lines:     []string{s.Say("Where should the file go?"), s.Say("~ is your home folder.")},
		Text:      homeMark + exportName(s),
		MaxLength: maxPathLength,
		Accept:    func(path string) error { return exportTo(s, path) },
	})
}

func exportTo(s *ui.Shell, typed string) error {
	data, err := s.Library.Store.Export()
	if err != nil {
		return err
	}
	path, err := filepath.Abs(pathOf(typed))
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err == nil && info.IsDir() {
		path = filepath.Join(path, exportName(s))
	}
	err = writeNewFile(path, data)
	if errors.Is(err, fs.ErrExist) {
		return lang.Errorf("That name is taken. Choose another.")
	}
	if err != nil {
		return err
	}
	ui.Tell(s, view.Dialog{Mood: view.Glad, Title: s.Say("Exported"), Lines: []string{
		textfile.Printable(path),
		s.Say("Choose Import in Settings, in any other browser or on any other computer."),
	}})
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

func offerImport(s *ui.Shell) {
	ui.AskText(s, ui.TextRequest{
		Title:     s.Say("Import progress"),
		Lines:     []string{s.Say("Which file?"), s.Say("~ is your home folder.")},
		Text:      latestExport(),
		MaxLength: maxPathLength,
		Accept:    func(path string) error { return importFrom(s, path) },
	})
}

// latestExport suggests the newest file in the places where this program and browsers put one.
func latestExport() string {
	home := os.DirFS(pathOf(homeMark))
	own, _ := fs.Glob(home, exportPrefix+"*.json") // the patterns are sound
	downloaded, _ := fs.Glob(home, "Downloads/"+exportPrefix+"*.json")
	names := slices.Concat(own, downloaded)
	if len(names) == 0 {
		return homeMark
	}
	latest := slices.MaxFunc(names, func(a, b string) int {
		return strings.Compare(filepath.Base(a), filepath.Base(b))
	})
	return homeMark + filepath.FromSlash(latest)
}

func importFrom(s *ui.Shell, typed string) error {
	path := pathOf(typed)
	file, err := textfile.Open(path)
	if err != nil {
		return lang.Errorf("%s: %w", path, err)
	}
	defer file.Close()
	data, err := intake.Read(file)
	if err != nil {
		return err
	}
	return s.Try(to.File{Name: filepath.Base(path), Data: data})
}

// pathOf reads a path as people type or paste one: perhaps in quotes, and perhaps from ~.
func pathOf(typed string) string {
	path := filepath.FromSlash(strings.Trim(typed, `"'`))
	if path != "~" && !strings.HasPrefix(path, homeMark) {
		return path
	}
	home, _ := os.UserHomeDir() // without one, the path is from the working folder
	return filepath.Join(home, ".", path[len("~"):])
}
