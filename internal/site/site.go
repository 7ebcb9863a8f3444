// Package site builds a game for the browser, as a folder that any static host can serve.
//
// The game is one gzipped file, named by its content, which the page unpacks itself. So a first visit is small even
// from a host that compresses nothing, a later one fetches only the page, and no page meets another version's game.
package site

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"text/template"

	"puyo64/view"
)

// Game is our own window program.
const Game = "puyo64/cmd/gui"

const (
	pageFile   = "index.html"
	workerFile = "worker.js"
)

// gameName does not end in .gz, because some hosts would then have the browser unpack the game.
var gameName = regexp.MustCompile(`^game-[0-9a-f]{12}\.bin$`)

var (
	//go:embed index.html worker.js
	sources   embed.FS
	templates = template.Must(template.ParseFS(sources, pageFile, workerFile))

	//go:embed 404.html
	notFoundPage []byte

	//go:embed page.js
	script string
)

// Program is a game that has been compiled for the browser.
type Program struct {
	Wasm   []byte
	Loader string // the toolchain's wasm_exec.js
	Brand  view.Brand
}

// Build is [Compile], then [Program.Write].
func Build(folder, pkg string) error {
	program, err := Compile(pkg)
	if err != nil {
		return err
	}
	return program.Write(folder)
}

// Write puts the program's site in a folder, in place of any that was built there before.
func (p Program) Write(folder string) error {
	files, err := p.files()
	if err != nil {
		return err
	}
	err = os.MkdirAll(folder, 0o755)
	if err != nil {
		return err
	}
	// In this order the game is there before the page that names it, and the worker comes last.
	for _, name := range slices.Sorted(maps.Keys(files)) {
		err := os.WriteFile(filepath.Join(folder, name), files[name], 0o644)
		if err != nil {
			return err
		}
	}
	return cmp.Or(addNotFoundPage(folder), removeOldGames(folder, files))
}

// addNotFoundPage mends links on a static host, unless the host has a page of its own for missing files.
func addNotFoundPage(folder string) error {
	name := filepath.Join(folder, "404.html")
	_, err := os.Stat(name)
	if err == nil {
		return nil
	}
	return os.WriteFile(name, notFoundPage, 0o644)
}

// files returns the site's files by name.
func (p Program) files() (map[string][]byte, error) {
	look := lookOf(p.Brand)
	files, err := look.appFiles()
	if err != nil {
		return nil, err
	}
	game := compress(p.Wasm)
	gameFile := "game-" + shortHash(game) + ".bin"
	files[gameFile] = game

	values := map[string]any{
		"Look": look, "Game": gameFile, "GameBytes": len(game), "Loader": p.Loader, "Script": script,
	}
	// The version is a hash of all the rest, so the page is rendered once without it.
	hashes := integrities(files)
	values["Files"] = string(hashes)
	values["Version"] = shortHash(append(hashes, render(pageFile, values)...))
	files[pageFile] = render(pageFile, values)
	files[workerFile] = render(workerFile, values)
	return files, nil
}

func render(name string, values map[string]any) []byte {
	var text bytes.Buffer
	err := templates.ExecuteTemplate(&text, name, values)
	if err != nil {
		panic(err) // The templates are our own, and a buffer takes every write.
	}
	return text.Bytes()
}

// integrities returns a JSON object of each file's address and hash, in the form that a browser checks.
func integrities(files map[string][]byte) []byte {
	hashes := map[string]string{}
	for name, data := range files {
		sum := sha256.Sum256(data)
		hashes[name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
	}
	text, _ := json.MarshalIndent(hashes, "", "  ") // Strings always encode.
	return text
}

func shortHash(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf("%x", sum[:6])
}

func compress(data []byte) []byte {
	var packed bytes.Buffer
	const level = 8 // The best, 9, takes half as long again to save a kilobyte or two.
	writer, _ := gzip.NewWriterLevel(&packed, level)
	_, _ = writer.Write(data) // A buffer takes every write.
	writer.Close()
	return packed.Bytes()
}

func removeOldGames(folder string, current map[string][]byte) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if !gameName.MatchString(entry.Name()) || current[entry.Name()] != nil {
			continue
		}
		err := os.Remove(filepath.Join(folder, entry.Name()))
		if err != nil {
			return err
		}
	}
	return nil
}
