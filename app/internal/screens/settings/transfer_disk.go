//go:build !js

package settings

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puyo64/app/internal/screens/download"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/intake"
	"puyo64/lang"
	"puyo64/textfile"
)

func offerImport(s *ui.Shell) {
	ui.AskText(s, ui.TextRequest{
		Title:     s.Say("Import progress"),
		Lines:     []string{s.Say("Which file?"), s.Say("~ is your home folder.")},
		Text:      latestExport(),
		MaxLength: download.MaxPathLength,
		Accept:    func(path string) error { return importFrom(s, path) },
	})
}

// latestExport suggests the newest file in the places where this program and browsers put one.
func latestExport() string {
	home := os.DirFS(download.PathOf(download.HomeMark))
	own, _ := fs.Glob(home, exportPrefix+"*.json") // the patterns are sound
	downloaded, _ := fs.Glob(home, "Downloads/"+exportPrefix+"*.json")
	names := slices.Concat(own, downloaded)
	if len(names) == 0 {
		return download.HomeMark
	}
	latest := slices.MaxFunc(names, func(a, b string) int {
		return strings.Compare(filepath.Base(a), filepath.Base(b))
	})
	return download.HomeMark + filepath.FromSlash(latest)
}

func importFrom(s *ui.Shell, typed string) error {
	path := download.PathOf(typed)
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
