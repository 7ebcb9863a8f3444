package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// noticeFile matches the names of licences and notices, and the README that holds the Go fonts' licence.
var noticeFile = regexp.MustCompile(
	`(?i)/(licen[cs]e|copying|notice|patents)[^/.]*(\.md|\.txt)?$|/gofont/ttfs/README$`)

func writeNotices(folder string, p platform, sources ...string) error {
	text, err := notices(p, sources...)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "NOTICES.txt"), text, 0o644)
}

// notices gathers the licences of Go and of every module that is linked into the programs.
// A module with none is an error, so that nothing ships unnoticed.
func notices(p platform, sources ...string) ([]byte, error) {
	folders, err := linkedModules(p, sources)
	if err != nil {
		return nil, err
	}
	text := []byte("64 PuyoPuyo includes the following software and fonts.\n")
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		files := noticeFilesIn(folders[module])
		if len(files) == 0 {
			return nil, fmt.Errorf("%s has no licence file", module)
		}
		for _, file := range files {
			notice, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "\n======== %s: %s ========\n\n%s", module, filepath.Base(file), notice)
		}
	}
	return text, nil
}

// linkedModules returns the folder of Go itself and of each module that the programs depend on, by name and version.
func linkedModules(p platform, sources []string) (map[string]string, error) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}};{{.Dir}}{{end}}{{end}}`
	listing, err := p.goTool(append([]string{"list", "-deps", "-f", format}, sources...)...)
	if err != nil {
		return nil, err
	}
	root, err := p.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"Go": root}
	for line := range strings.Lines(listing) {
		module, folder, ok := strings.Cut(strings.TrimSpace(line), ";")
		if ok {
			folders[module] = folder
		}
	}
	return folders, nil
}

func noticeFilesIn(module string) []string {
	var files []string
	for _, pattern := range []string{"*", "font/gofont/ttfs/*"} {
		paths, _ := filepath.Glob(filepath.Join(module, pattern)) // The patterns are well formed.
		for _, path := range paths {
			if noticeFile.MatchString(filepath.ToSlash(path)) {
				files = append(files, path)
			}
		}
	}
	return files
}
