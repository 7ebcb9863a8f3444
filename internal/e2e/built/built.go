// Package built gives end-to-end tests the project's programs, and builds each of them only once.
//
// Go runs each package's tests as a process of its own. To share the programs between them, .ci/e2e names an empty
// folder in PUYO64_E2E_BUILDS. Without that variable, each package builds into a folder that [Main] removes.
package built

import (
	"encoding/json"
	"errors"
	"io/fs"
	"log"
	"os"
	"path"
	"path/filepath"
	"testing"

	"github.com/gofrs/flock"

	"puyo64/internal/buildtest"
	"puyo64/internal/site"
)

var folder = os.Getenv("PUYO64_E2E_BUILDS")

// Main runs the tests of a package that uses this one. Call it from TestMain.
func Main(m *testing.M) {
	if folder == "" {
		var err error
		folder, err = os.MkdirTemp("", "puyo64-e2e")
		if err != nil {
			log.Fatal(err)
		}
		defer os.RemoveAll(folder)
	}
	m.Run()
}

// Program returns the path of the program that is built from a package, such as "puyo64/cmd/term".
func Program(t testing.TB, pkg string) string {
	t.Helper()
	return once(t, path.Base(pkg), func(file string) {
		buildtest.Go(t, "build", "-o", file, pkg)
	})
}

// Page returns the game compiled for a browser. Its Write method puts the site in a folder.
func Page(t testing.TB) site.Program {
	t.Helper()
	file := once(t, "page.json", func(file string) {
		page, err := site.Compile(site.Game)
		must(t, err)
		data, err := json.Marshal(page)
		must(t, err)
		must(t, os.WriteFile(file, data, 0o600))
	})
	data, err := os.ReadFile(file)
	must(t, err)
	var page site.Program
	must(t, json.Unmarshal(data, &page))
	return page
}

// Site returns a folder that holds the site of [Page]. Other tests share it, so do not change it.
func Site(t testing.TB) string {
	t.Helper()
	return once(t, "site", func(folder string) {
		must(t, Page(t).Write(folder))
	})
}

// once returns the path of a name in the shared folder, after calling build if nothing is there yet.
// The lock makes other tests and processes wait for that build.
func once(t testing.TB, name string, build func(path string)) string {
	t.Helper()
	if folder == "" {
		t.Fatal("call built.Main from this package's TestMain")
	}
	buildtest.Watch(t)
	file := filepath.Join(folder, name)
	lock := flock.New(file + ".lock")
	must(t, lock.Lock())
	defer lock.Close()
	_, err := os.Stat(file)
	if errors.Is(err, fs.ErrNotExist) {
		build(file)
	}
	return file
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
